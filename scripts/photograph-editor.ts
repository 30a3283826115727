// Takes the README's picture of the editor, from the example art. Build first.

import { withEditor } from './open-editor.ts';

await withEditor('Dungeon', {}, async (page) => {
  await page.locator('#add').getByRole('button', { name: 'Glass', exact: true }).click();
  await page.getByLabel('Layer name').fill('Ghost');
  await page.getByLabel('Opacity', { exact: true }).fill('0.7');
  await page.getByLabel('Position x').fill('46');
  await page.getByLabel('Position y').fill('66');
  await page.getByLabel('Motion of Position').selectOption('keys');
  await page.getByLabel('Frame', { exact: true }).fill('14');
  await page.getByLabel('Position y').fill('44');
  await page.getByLabel('Position y').blur();
  await page.mouse.move(0, 0);
  await page.locator('#preview[aria-busy=false]').waitFor();
  await page.screenshot({ path: 'docs/editor.png' });
});
