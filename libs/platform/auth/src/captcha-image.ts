import { random } from 'es-toolkit';
import { encode } from 'fast-png';

const WIDTH = 144;
const HEIGHT = 52;
const BACKGROUND_GREY = 245;
const INK_GREY = 60;
const DIGIT_THICKNESS = 3;
const NOISE_LINES = 3;

/** The digits 0 to 9, each as one line through points `xy` of a grid that is 5 wide and 9 high. */
const DIGIT_SHAPES = [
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

/** Draws distorted digits under some noise. The image is a PNG, because the paths of an SVG would reveal the digits. */
export function drawCaptchaImage(digits: readonly number[]): Buffer {
  const canvas = new WavyCanvas();
  for (const [position, digit] of digits.entries())
    canvas.drawPolyline(distortDigit(digit, position), DIGIT_THICKNESS);
  for (let line = 0; line < NOISE_LINES; line++) {
    const points = [0, 48, 96, WIDTH - 2].map((x): Point => [x, random(8, HEIGHT - 8)]);
    canvas.drawPolyline(points, 1);
  }
  return canvas.toPng();
}

/** Returns the digit's points in pixels, moved, slanted and stretched at random. */
function distortDigit(digit: number, position: number): Point[] {
  const left = 14 + position * 30 + random(-4, 4);
  const top = random(6, 12);
  const slant = random(-0.9, 0.9);
  const rowHeight = random(3.3, 4.1);
  return (DIGIT_SHAPES[digit] ?? '').split(' ').map((xy) => {
    const x = Number(xy[0]);
    const y = Number(xy[1]);
    return [left + x * 4.6 + (y - 4) * slant + random(-1, 1), top + y * rowHeight + random(-1, 1)];
  });
}

/** A greyscale image that bends everything drawn on it along one sine wave. */
class WavyCanvas {
  private readonly pixels = new Uint8Array(WIDTH * HEIGHT).fill(BACKGROUND_GREY);
  private readonly phase = random(0, 6);

  drawPolyline(points: readonly Point[], thickness: number): void {
    for (const [index, [toX, toY]] of points.entries()) {
      const [fromX, fromY] = points[index - 1] ?? [toX, toY];
      const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY));
      for (let step = 0; step < steps; step++) {
        const x = fromX + ((toX - fromX) * step) / steps;
        const y = fromY + ((toY - fromY) * step) / steps + 3 * Math.sin(x / 11 + this.phase);
        this.fillSquare(Math.round(x), Math.round(y), thickness);
      }
    }
  }

  toPng(): Buffer {
    const image = { width: WIDTH, height: HEIGHT, data: this.pixels, channels: 1 };
    return Buffer.from(encode(image, { zlib: { level: 1 } }));
  }

  private fillSquare(left: number, top: number, size: number): void {
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) this.pixels[y * WIDTH + x] = INK_GREY;
    }
  }
}
