/** Tones of the goods' colour. Drawings may also fill with `url(#body)`, `url(#round)`, `url(#steel)` and `url(#screen)`. */
interface Tones {
  main: string;
  light: string;
  dark: string;
  deep: string;
  /** Stands out against `main`. */
  trim: string;
}

/** SVG shapes for a canvas of 400 by 400, standing on a floor at y = 340. `style` is an index into the product line's styles. */
export type Drawing = (tones: Tones, style: number) => string;

const channels = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) =>
    Math.round(value + ((target[index] ?? 0) - value) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function gradient(id: string, y2: number, colours: readonly string[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x2="1" y2="${y2}">${stops.join('')}</linearGradient>`;
}

export function repeat(positions: readonly number[], shape: (position: number) => string): string {
  return positions.map(shape).join('');
}

/** Draws a stroke with no fill. */
export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}

/** Draws the shapes and their mirror image. */
export function bothSides(shapes: string): string {
  return `${shapes}<g transform="matrix(-1 0 0 1 400 0)">${shapes}</g>`;
}

/** Renders a drawing as an SVG file. Every picture has the same backdrop and light, as if taken in one studio. */
export function toPicture(draw: Drawing, style: number, main: string): string {
  const isPale = channels(main).reduce((sum, value) => sum + value) > 620;
  const tones: Tones = {
    main,
    light: mix(main, '#ffffff', 0.28),
    dark: mix(main, '#14161c', 0.2),
    deep: mix(main, '#14161c', 0.45),
    trim: isPale ? '#3a4660' : '#f7f4ec',
  };
  const wall = isPale ? '#e2e7ee' : mix(main, '#fafafa', 0.9);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="0 0 400 400"
    stroke-linecap="round" stroke-linejoin="round">
    <defs>
      ${gradient('body', 1, [tones.light, main, tones.dark])}
      ${gradient('round', 0, [main, tones.light, main, main, tones.dark])}
      ${gradient('steel', 0, ['#aab0b8', '#f1f3f5', '#c3c8ce', '#8d949d'])}
      ${gradient('screen', 1, ['#1b2450', mix(main, '#5b4bc4', 0.5), '#f5a97f'])}
      <radialGradient id="shadow"><stop stop-color="#14161c" stop-opacity=".3"/>
        <stop offset="1" stop-color="#14161c" stop-opacity="0"/></radialGradient>
    </defs>
    <rect width="400" height="400" fill="${wall}"/>
    <circle cx="200" cy="192" r="164" fill="#fff" opacity="${isPale ? 0.25 : 0.6}"/>
    <ellipse cx="200" cy="343" rx="150" ry="15" fill="url(#shadow)"/>
    ${draw(tones, style)}
  </svg>`;
  return `${svg.replace(/\s+/g, ' ').replaceAll('> <', '><')}\n`;
}
