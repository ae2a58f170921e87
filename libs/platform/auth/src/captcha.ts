import type { Captcha } from '@huojia/contracts';
import { encode } from 'fast-png';
import { randomInt, randomUUID } from 'node:crypto';

export const CAPTCHA_TTL_SECONDS = 120;

const LENGTH = 4;
const [WIDTH, HEIGHT] = [144, 52];

/** Each digit as one pen stroke through points `xy` of a grid that is 5 wide and 9 high. */
const STROKES = [
  '20 11 03 05 17 28 37 45 43 31 20',
  '12 20 28',
  '02 10 30 42 34 08 48',
  '01 10 30 42 24 45 47 38 18 07',
  '38 30 05 45',
  '40 10 04 33 45 47 38 18 07',
  '30 12 05 07 18 38 47 45 34 14 05',
  '00 40 18',
  '24 02 10 30 42 24 06 18 38 46 24',
  '43 34 14 03 01 10 30 41 43 36 18',
];

type Point = readonly [x: number, y: number];

/** What is stored for a captcha, and what an attempt must come to. A Chinese keyboard may type full-width digits. */
export const formatCaptchaSolution = (captchaId: string, answer: string): string =>
  `${captchaId} ${answer.normalize('NFKC').trim()}`;

/** Pixels and not SVG, whose paths would spell the answer out. */
export function createCaptcha(): { captcha: Captcha; solution: string } {
  const digits = Array.from({ length: LENGTH }, () => randomInt(10));
  const data = new Uint8Array(WIDTH * HEIGHT).fill(245);
  const phase = between(0, 6);
  const draw = (points: readonly Point[], thickness: number): void => {
    for (const [index, [toX, toY]] of points.entries()) {
      const [fromX, fromY] = points[index - 1] ?? [toX, toY];
      const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY));
      for (let step = 0; step < steps; step++) {
        const x = fromX + ((toX - fromX) * step) / steps;
        const y = fromY + ((toY - fromY) * step) / steps + 3 * Math.sin(x / 11 + phase);
        for (let dot = 0; dot < thickness * thickness; dot++)
          data[Math.round(y + Math.floor(dot / thickness)) * WIDTH + Math.round(x) + (dot % thickness)] = 60;
      }
    }
  };

  for (const [place, digit] of digits.entries()) {
    const [left, top, slant, scale] = [
      14 + place * 30 + between(-4, 4),
      between(6, 12),
      between(-0.9, 0.9),
      between(3.3, 4.1),
    ];
    const corners = (STROKES[digit] ?? '').split(' ').map((xy): Point => [Number(xy[0]), Number(xy[1])]);
    draw(
      corners.map(([x, y]) => [
        left + x * 4.6 + (y - 4) * slant + between(-1, 1),
        top + y * scale + between(-1, 1),
      ]),
      3,
    );
  }
  for (let line = 0; line < 3; line++)
    draw(
      [0, 48, 96, WIDTH - 2].map((x) => [x, between(8, HEIGHT - 8)]),
      1,
    );

  const png = Buffer.from(
    encode({ width: WIDTH, height: HEIGHT, data, channels: 1 }, { zlib: { level: 1 } }),
  );
  const captchaId = randomUUID();
  return {
    captcha: { captchaId, image: `data:image/png;base64,${png.toString('base64')}` },
    solution: formatCaptchaSolution(captchaId, digits.join('')),
  };
}

const between = (least: number, most: number): number => least + Math.random() * (most - least);
