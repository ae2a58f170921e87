import { bothSides, line, repeat, type Drawing } from './picture';

const SHIRT =
  'M164 76q36 16 72 0l52 20q10 4 16 14l38 62-48 28-20-30 4 160q-78 12-156 0l4-160-20 30-48-28 38-62q6-10 16-14z';

export const drawTShirt: Drawing = ({ main, dark, deep, trim }, style) => {
  const patterns = [
    `<path d="M222 146h32v28l-16 8-16-8z" fill="${dark}" opacity=".45"/>`,
    `<clipPath id="shirt"><path d="${SHIRT}"/></clipPath><g clip-path="url(#shirt)">
      ${repeat([132, 156, 180, 204, 228, 252, 276, 300], (y) => line(`M50 ${y}q150 12 300 0`, trim, 8, 0.85))}</g>`,
    `<circle cx="200" cy="192" r="46" fill="${trim}"/><circle cx="217" cy="174" r="10" fill="#ea8442"/>
      <path d="M164 214l26-40 18 26 9-12 19 26q-14 18-36 18t-36-18z" fill="${main}"/>${line('M172 256h56m-44 11h32', trim, 4)}`,
  ];
  return `
    <path d="${SHIRT}" fill="url(#body)" stroke="${dark}" stroke-width="1.5"/>${patterns[style] ?? ''}
    <path d="M166 77q34 14 68 0-6 34-34 34t-34-34z" fill="${deep}" opacity=".7"/>
    ${line('M165 78q6 35 35 35t35-35', dark, 7)}
    ${bothSides(line('M126 170q2-40-12-72M64 165l45 27M128 186q12 50 8 96', deep, 1.5, 0.35))}
    ${line('M124 320q76 11 152 0', deep, 1.5, 0.35)}`;
};

export const drawJacket: Drawing = ({ main, light, dark, deep }, style) => {
  const puff = (x: number, y: number, width: number, height: number): string =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="17" fill="url(#body)" stroke="${dark}" stroke-width="1.5"/>`;
  const hood = `<path d="M146 122q-10-76 54-78 64 2 54 78l-54 20z" fill="url(#body)" stroke="${dark}" stroke-width="1.5"/>
    <path d="M168 108q-2-42 32-44 34 2 32 44l-32 26z" fill="${deep}"/>${line('M184 134v34m32-34v34', light, 3)}`;
  const collar = `<path d="M164 78q36-10 72 0l6 34-42 18-42-18z" fill="${main}" stroke="${dark}" stroke-width="1.5"/>
    <path d="M170 81q30-7 60 0l-30 28z" fill="${deep}"/>`;
  return `
    ${bothSides(`<g transform="rotate(13 130 120)"><rect x="102" y="296" width="36" height="22" rx="6" fill="${deep}"/>
      ${repeat([262, 226, 190, 154], (y) => puff(95, y, 50, 44))}
      <path d="M95 150q0-36 42-38l12 48H105q-10 0-10-10z" fill="url(#body)" stroke="${dark}" stroke-width="1.5"/></g>`)}
    <rect x="132" y="318" width="136" height="20" rx="8" fill="${deep}"/>
    ${repeat([282, 246, 210, 174, 138], (y) => puff(124, y, 152, 46))}${puff(126, 104, 148, 44)}
    ${line('M200 112v224', deep, 5)}${style === 0 ? hood : collar}${line('M200 142v14', '#d9dde3', 6)}
    ${bothSides(line('M156 256l-8 40', deep, 4))}`;
};

export const drawShoe: Drawing = ({ main, light, dark, deep, trim }, style) => {
  const lugs = repeat(
    [66, 96, 126, 156, 186, 216, 246, 276],
    (x) => `<path d="M${x} 296h22l-4 15h-14z" fill="#23262d"/>`,
  );
  return `<g transform="translate(0 -6) rotate(-9 200 240)">
    <path d="M78 152q34-14 74-4l10 44H80z" fill="${deep}"/>${line('M66 168l-8-28', dark, 9)}
    <path d="M146 164q0-34 20-36 12 0 22 34z" fill="${light}" stroke="${dark}"/>
    <path d="M52 258q-6-50 12-100 4-12 16-6 34 42 62 14l22-18q52 50 116 68 62 14 72 42l-130 22z"
      fill="url(#body)" stroke="${dark}" stroke-width="1.5"/>
    <path d="M52 258q-3-30 2-56 46 10 62 60zM296 220q46 12 56 38l-66 14q-6-30 10-52z" fill="${dark}"/>
    ${repeat([0, 1, 2, 3, 4], (lace) => line(`M${176 + lace * 17} ${157 + lace * 11.5}l-15 17`, trim, 5))}
    ${repeat([0, 1, 2], (row) => `<g stroke-dasharray="0 12">${line(`M${132 + row * 6} ${214 + row * 13}l${96 + row * 12} ${14 - row * 3}`, trim, 5 - row, 0.75)}</g>`)}
    ${style === 1 ? lugs : ''}
    <path d="M46 286h250q40-2 62-22-12 36-62 38H62q-14 0-16-16z" fill="${style === 1 ? '#23262d' : deep}"/>
    <path d="M50 248q60 0 120 14t184-10q8 6 3 16-20 24-62 25H58q-22-4-8-45z" fill="${style === 1 ? '#d8cdb8' : '#fcfcfa'}" stroke="#c9ccd2" stroke-width="1.5"/>
    ${line('M66 272q50-4 104 7', main, 5)}${line('M236 281q44 0 84-7', '#c9ccd2', 2)}</g>`;
};

export const drawBackpack: Drawing = ({ main, light, dark, deep }, style) => {
  const leather = '#8a5a36';
  const zipped = `${line('M132 200v-44q0-52 68-52t68 52v44', deep, 3)}${line('M250 120l8 20', '#d9dde3', 5)}
    <rect x="140" y="218" width="120" height="102" rx="18" fill="${main}" stroke="${deep}" stroke-opacity=".5" stroke-width="2"/>
    ${line('M152 244h96', deep, 4)}${line('M166 244v18', '#d9dde3', 5)}<rect x="184" y="158" width="32" height="22" rx="5" fill="${leather}"/>`;
  const flapped = `<rect x="142" y="246" width="116" height="76" rx="12" fill="${main}" stroke="${deep}" stroke-opacity=".5" stroke-width="2"/>
    ${line('M144 268h112', deep, 2, 0.5)}
    <path d="M114 150q0-68 86-68t86 68v24q0 30-32 30H146q-32 0-32-30z" fill="${dark}"/>
    <path d="M114 146q0-66 86-66t86 66v22q0 30-32 30H146q-32 0-32-30z" fill="url(#body)" stroke="${dark}"/>
    ${bothSides(`${line('M162 140v96', leather, 13)}<rect x="152" y="194" width="20" height="20" rx="3" fill="none" stroke="#e3c27a" stroke-width="3.5"/>`)}`;
  return `
    ${line('M178 88q0-34 22-34t22 34', deep, 8)}
    ${bothSides(`${line('M130 120q-44 70-30 170', deep, 13)}<rect x="96" y="238" width="36" height="84" rx="12" fill="${dark}"/>`)}
    <path d="M116 156q0-74 84-74t84 74l4 156q0 28-30 28H142q-30 0-30-28z" fill="url(#body)" stroke="${dark}" stroke-width="1.5"/>
    ${line('M126 226v80', light, 3, 0.5)}${style === 0 ? zipped : flapped}`;
};
