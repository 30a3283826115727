// Takes the manual's picture of the editor, from the example art. Build first.

import { withEditor } from './open-editor.ts';

await withEditor('Dungeon', {}, async (page) => {
  const field = (label: string): ReturnType<typeof page.getByLabel> => page.getByLabel(label, { exact: true });
  const settled = (): Promise<void> => page.locator('#preview[aria-busy=false]').waitFor();
  const fill = async (values: Record<string, number>): Promise<void> => {
    for (const [label, value] of Object.entries(values)) await field(label).fill(String(value)).then(settled);
  };
  const add = async (family: string, name: string): Promise<void> => {
    await page.getByRole('toolbar', { name: family }).getByRole('button', { name, exact: true }).click();
    await page.locator('#layers .selected', { hasText: name }).waitFor();
    await settled();
  };
  await add('Flames', 'Campfire');
  await fill({ 'Position x': 150, 'Position y': 96, 'Starts at frame': 28 });
  await add('Explosions', 'Explosion');
  await fill({ 'Position x': 150, 'Position y': 82, 'Starts at frame': 22 });
  await add('Flames', 'Fireball');
  await fill({ 'Position x': 14, 'Position y': 56, 'Ends at frame': 22 });
  await field('Motion of Position').selectOption('keys');
  await fill({ Frame: 22, 'Position x': 150, 'Position y': 82 });
  await page.getByRole('button', { name: 'Point it along the path' }).click();
  await fill({ Frame: 14 });
  await page.getByRole('toolbar', { name: 'Families' }).getByRole('button', { name: 'Flames' }).click();
  await page.waitForFunction(() => document.querySelectorAll('#add img').length >= 6);
  await page.locator('.message').waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  await settled();
  await page.screenshot({ path: 'docs/editor.png' });
});
