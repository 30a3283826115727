import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: 'art',
  // Here `emberglass` is the repository's own source.
  resolve: { tsconfigPaths: true },
  build: { rolldownOptions: { input: ['index.html', 'phaser.html', 'pixi.html'] }, chunkSizeWarningLimit: 2000 },
});
