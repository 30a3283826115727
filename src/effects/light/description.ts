import { USUAL_CONE, USUAL_SHINE } from '../../light/lamp-state.ts';
import { movingColor } from '../../options/color-motion.ts';
import { amount, angle, flag, labeled, main, needing, orElse, pixels, point, withRole } from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { LIGHTING_FIELDS, RELIEF, SQUASH } from '../../render/lighting/fields.ts';

const fields = {
  at: point("The beam's center. Without it, the beam sweeps a figure of eight"),
  radius: main(withRole('radius', pixels("The beam's radius. By default half of the canvas's shorter side"))),
  intensity: orElse(amount('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: main(orElse(movingColor('Its color'), '#ffffff')),
  squash: SQUASH,
  cone: {
    ...amount(`Narrows it to a cone this many degrees wide. With an angle, ${USUAL_CONE} by default`, 1, 360),
    hint: 'DEG',
    slider: [1, 360, 1] as const,
  },
  angle: angle('Where the cone points: 0 is up, 90 is right'),
  beam: labeled('Beam shape', picture('A picture whose brightness is the beam')),
  shine: needing(RELIEF, orElse(amount("The strength of the relief's highlights", 0, 1), USUAL_SHINE)),
  ownRelief: needing(
    RELIEF,
    flag("Keeps the relief that is given on this light to this light, in place of the scene's"),
  ),
};

export const LIGHT = describeEffect({
  name: 'light',
  about: 'A flashlight, lantern or lamp',
  examples: ['hall.png -o flashlight.gif', "hall.png --at 80,40 --radius 70 --color '#ffc080' --bump -o lantern.png"],
  fields,
  sceneFields: LIGHTING_FIELDS,
  light: 'lamp',
  moves: (layer) => layer.at === undefined,
});
