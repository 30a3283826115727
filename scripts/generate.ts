// Writes the `*.generated.ts` modules, which the source imports.

import { compileKernels } from './compile-kernels.ts';
import { packFonts } from './pack-fonts.ts';
import { packWebp } from './pack-webp.ts';

await compileKernels();
packFonts();
packWebp();
// Each of these imports the modules that the steps before it generate.
(await import('./pack-presets.ts')).packPresets();
const { packAddOn, packExamples } = await import('./pack-examples.ts');
packExamples();
packAddOn();
