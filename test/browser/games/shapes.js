// Each runs in the page, and makes something for the light to follow. `change` is called after the first frame.

export const PHASER_SHAPES = {
  'a cropped, flipped sprite': () => kit.put('oak', 40, 30).setCrop(10, 5, 30, 40).setFlipX(true),
  'a frame that its atlas has turned': () => {
    const frame = { frame: { x: 0, y: 0, w: 40, h: 60 }, rotated: true };
    const image = scene.textures.get('things').getSourceImage();
    scene.textures.addAtlasJSONHash('turned', image, { frames: { frame }, meta: {} });
    return scene.add.image(80, 60, 'turned', 'frame');
  },
  'a slanting sprite': () => kit.put('cabin', 80, 20).setAngle(31).setScale(1.3),
  'a scroll factor, also of a container': () => {
    kit.look(40, -20, 1);
    return kit.hold(70, 30, kit.put('oak', 0, 0).setScrollFactor(0.5)).setScrollFactor(0.5);
  },
  'animated, flipped and turned tiles': () => {
    const map = scene.make.tilemap({ data: [[0, 2, 0]], tileWidth: 16, tileHeight: 20 });
    const tileset = map.addTilesetImage('hero');
    const animation = [0, 3].map((tileid, i) => ({ tileid, duration: 100, startTime: i * 100 }));
    tileset.tileData[0] = { animation, animationDuration: 200 };
    const layer = map.createLayer(0, tileset, 30, 40);
    Object.assign(layer.getTileAt(1, 0), { flipX: true, rotation: Math.PI / 2 });
    window.change = () => Object.assign(layer, { timeElapsed: 150 });
    return layer;
  },
  'a GPU tile layer': () => {
    const map = scene.make.tilemap({ data: [[0, 2, 3]], tileWidth: 16, tileHeight: 20 });
    return map.createLayer(0, map.addTilesetImage('hero'), 0, 0, true);
  },
  'an isometric layer': () => {
    const { Tilemap, Parsers, Orientation } = Phaser.Tilemaps;
    const data = Parsers.Parse2DArray(
      'map',
      [
        [0, 2],
        [3, 1],
      ],
      16,
      20,
      false,
    );
    data.orientation = data.layers[0].orientation = Orientation.ISOMETRIC;
    const map = new Tilemap(scene, data);
    for (const tile of data.layers[0].data.flat()) tile.updatePixelXY();
    return map.createLayer(0, map.addTilesetImage('hero'), 60, 30);
  },
  'a tile sprite that scrolls': () => {
    const sprite = scene.add.tileSprite(80, 60, 100, 50, 'things', 'bush');
    window.change = () => sprite.setTilePosition(7, -5);
    return sprite;
  },
  particles: () => {
    const emitter = scene.add.particles(0, 0, 'hero', { emitting: false, lifespan: 1e9 });
    for (const x of [30, 70, 78]) emitter.emitParticleAt(x, 50, 1);
    return emitter;
  },
  'slanting graphics': () => scene.add.graphics().fillStyle(0xa8403c).fillCircle(50, 50, 30).fillRect(90, 20, 20, 60),
  'a rectangle': () => scene.add.rectangle(60, 50, 30, 20, 0xa8403c),
  'a nine-slice': () => scene.add.nineslice(80, 60, 'things', 'barrel', 42, 42, 6, 6, 6, 6),
  'a slanting rope': () =>
    scene.add.rope(
      80,
      60,
      'things',
      'inn',
      [-40, 0, 40].map((x) => ({ x, y: x / 4 })),
    ),
  'a generated texture that is drawn on again': () => {
    const pen = scene.make.graphics().fillStyle(0xa8403c);
    pen.fillRect(0, 0, 9, 30).generateTexture('made', 30, 30);
    window.change = () => pen.fillRect(0, 0, 30, 9).generateTexture('made');
    return scene.add.image(60, 60, 'made');
  },
  'a render texture that is drawn on again': () => {
    const sheet = scene.add.renderTexture(80, 60, 60, 60).stamp('hero', 0, 10, 12).render();
    window.change = () => sheet.stamp('hero', 2, 40, 30).render();
    return sheet;
  },
  'a group that gains a member': () => {
    const group = scene.add.group([kit.put('hero', 20, 20)]);
    window.change = () => group.add(kit.put('oak', 60, 20));
    return group;
  },
  "a container's child": () => kit.hold(90, 30, kit.put('oak', -20, 5)).setScale(-1, 1).first,
  'a layer': () => scene.add.layer([kit.put('oak', 20, 5), kit.put('hero', 90, 50)]),
};

export const PIXI_SHAPES = {
  'a frame that its atlas has turned and trimmed': () => {
    const { Rectangle, Sprite, Texture } = PIXI;
    const sizes = { orig: new Rectangle(0, 0, 70, 60), trim: new Rectangle(3, 5, 56, 48) };
    const texture = new Texture({ source: textures.oak.source, frame: textures.oak.frame, rotate: 2, ...sizes });
    return world.addChild(new Sprite({ texture, x: 30, y: 20 }));
  },
  'a slanting sprite': () => Object.assign(kit.put('cabin', 80, 20), { angle: 31, scale: 1.3 }),
  'a tiling sprite that scrolls': () => {
    const sprite = new PIXI.TilingSprite({ texture: textures.clouds, x: 10, y: 10, width: 140, height: 90 });
    window.change = () => sprite.tilePosition.set(37, -5);
    return world.addChild(sprite);
  },
  'a tiling frame of an atlas': () =>
    world.addChild(new PIXI.TilingSprite({ texture: textures.bush, x: 10, y: 10, width: 100, height: 50 })),
  'graphics that are drawn again': () => {
    const pen = world.addChild(new PIXI.Graphics().rect(10, 10, 20, 60).fill(0xa8403c));
    window.change = () => pen.clear().rect(50, 20, 40, 9).fill(0xa8403c).rect(9, 50, 9, 9).fill({ alpha: 0 });
    return pen;
  },
  'slanting graphics of many triangles': () => {
    const pen = new PIXI.Graphics();
    for (let i = 0; i < 12; i++) pen.circle(30 + i * 9, 50 + i, 20).fill(0xa8403c);
    return world.addChild(pen);
  },
  'a mesh': () =>
    world.addChild(new PIXI.MeshPlane({ texture: textures.oak, x: 30, y: 20, verticesX: 3, verticesY: 3 })),
  'a nine-slice': () => {
    const edges = { leftWidth: 6, rightWidth: 6, topHeight: 6, bottomHeight: 6 };
    return world.addChild(
      new PIXI.NineSliceSprite({ texture: textures.barrel, x: 9, y: 9, width: 42, height: 45, ...edges }),
    );
  },
  particles: () => {
    const particles = [30, 70, 78].map((x) => new PIXI.Particle({ texture: textures.hero, x, y: 50, anchorX: 0.5 }));
    const boundsArea = new PIXI.Rectangle(0, 0, 160, 120);
    const holder = new PIXI.ParticleContainer({ boundsArea });
    holder.addParticle(...particles);
    return world.addChild(holder);
  },
  'a generated texture that is drawn on again': () => {
    const pen = new PIXI.Graphics().rect(0, 0, 9, 30).rect(21, 0, 9, 9).fill(0xa8403c);
    const texture = app.renderer.generateTexture(pen);
    window.change = () => app.renderer.render({ container: pen.rect(0, 20, 30, 9).fill(0xa8403c), target: texture });
    return world.addChild(new PIXI.Sprite({ texture, x: 40, y: 40 }));
  },
  "a container's child": () =>
    Object.assign(kit.hold(90, 30, kit.put('oak', -20, 5)), { scale: { x: -1, y: 1 } }).children[0],
  'a sprite that a render layer lifts over the floor': () => {
    const holder = kit.hold(9, 9, kit.put('oak', 20, 5));
    world.setChildIndex(holder, 0);
    world.addChild(new PIXI.RenderLayer()).attach(holder.children[0]);
    return holder;
  },
};
