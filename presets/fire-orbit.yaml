about: Flames that chase each other round a ring
family: flames
size: 48x48
frames: 18
fps: 22
layers:
  - &ball {
      effect: fire,
      shape: ball,
      width: 14,
      height: 7,
      turbulence: 0.6,
      minSize: 24,
      onlyIf: flat,
      at: { orbit: [0, 1], radius: 14 },
    }
  - { <<: *ball, width: 11, height: 6, at: { orbit: [0, 1], radius: 14, phase: 0.53 } }
  # In a small box they are plain streaks.
  - &streak {
      effect: particles,
      shape: spark,
      at: { orbit: [0, 0], radius: 14 },
      height: 1,
      radius: 6,
      count: 24,
      life: 0.27,
      variety: 0,
      travel: 0,
      grow: [1, 0.85, 0.55, 0.25],
      heat: [0.9, 0.55, 0.3, 0.1],
      maxSize: 23,
      onlyIf: flat,
    }
  - { <<: *streak, radius: 5, at: { orbit: [0, 0], radius: 14, phase: 0.5 } }
  - &bold {
      <<: *streak,
      onlyIf: bold,
      maxSize: 20,
      height: 24,
      radius: 6.5,
      grow: [0.92, 0.75, 0.48, 0.1],
      heat: [0.9, 0.5, 0.3, 0.1],
    }
  - { <<: *bold, at: { orbit: [0, 0], radius: 14, phase: 0.5 } }
  # A larger bold one has a core inside each flame.
  - &shell { <<: *bold, minSize: 21, maxSize: 16384, count: 40, life: 0.3, heat: [0.5, 0.3, 0.2, 0.1] }
  - &core { <<: *shell, radius: 4.6, life: 0.16, count: 24, heat: [1, 0.6, 0.5] }
  - { <<: *shell, radius: 5, life: 0.22, at: { orbit: [0, 0], radius: 14, phase: 0.5 } }
  - { <<: *core, radius: 3.2, life: 0.1, at: { orbit: [0, 0], radius: 14, phase: 0.5 } }
