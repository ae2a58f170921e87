import { line, repeat, type Drawing } from './picture';

const CHARCOAL = '#2a2d34';
const WOOD = '#b98552';
const GLOW = '#ffe3a1';

export const drawKettle: Drawing = ({ main, dark, deep }, style) => {
  const base = `<rect x="108" y="316" width="176" height="24" rx="10" fill="${CHARCOAL}"/>
    <circle cx="196" cy="329" r="4" fill="#ffb347"/>`;
  const jug = `${line('M254 132h36q24 0 22 28l-6 82q-2 24-34 28', deep, 18)}
    <path d="M138 120H94q8 34 40 52z" fill="url(#steel)"/>
    <rect x="180" y="84" width="32" height="20" rx="8" fill="${deep}"/><path d="M138 118q58-36 116 0z" fill="${dark}"/>
    <path d="M134 116h124l20 182q0 18-18 18H132q-18 0-18-18z" fill="url(#round)" stroke="${dark}"/>
    <path d="M134 116h124l1 9H133zM115 296h162q2 20-17 20H132q-19 0-17-20z" fill="url(#steel)"/>
    <rect x="222" y="160" width="16" height="104" rx="8" fill="#dff0fa" stroke="${dark}"/>
    <rect x="225" y="200" width="10" height="61" rx="5" fill="#7fbde6"/>${line('M104 98q-12-14 0-26t0-26', '#aab4c0', 4, 0.5)}`;
  const gooseneck = `${line('M130 292q-38 0-38-50t-6-62q-6-14-28-12', dark, 11)}${line('M130 291q-38 0-38-50t-6-62q-6-14-28-12', main, 7)}
    ${line('M240 184l50-10', '#aab0b8', 9)}${line('M292 174l32 84', WOOD, 22)}
    <path d="M184 130h24l-5 30h-14z" fill="${WOOD}"/><rect x="152" y="156" width="88" height="14" rx="5" fill="${dark}"/>
    <path d="M150 168h92l32 136q2 12-12 12H130q-14 0-12-12z" fill="url(#round)" stroke="${dark}"/>
    ${line('M62 146q-12-14 0-26t0-26', '#aab4c0', 4, 0.5)}`;
  return (style === 0 ? jug : gooseneck) + base;
};

export const drawFlask: Drawing = ({ dark, deep, trim }, style) => {
  const badge = (y: number): string => line(`M184 ${y}l11-17 8 11 5-6 8 12zm4 11h24`, trim, 2.5, 0.85);
  const straight = `<rect x="156" y="56" width="88" height="284" rx="20" fill="url(#round)" stroke="${dark}"/>
    <path d="M156 116h88v10h-88zM156 318h88q0 22-20 22h-48q-20 0-20-22z" fill="url(#steel)"/>${badge(226)}`;
  const looped = `${line('M174 98q-6-48 26-48t26 48', deep, 9)}<rect x="172" y="108" width="56" height="28" fill="url(#steel)"/>
    <rect x="166" y="86" width="68" height="32" rx="8" fill="${CHARCOAL}"/>${repeat([178, 189, 200, 211, 222], (x) => line(`M${x} 94v16`, '#555a64', 2))}
    <path d="M172 130h56q28 12 28 48v140q0 22-22 22h-68q-22 0-22-22V178q0-36 28-48z" fill="url(#round)" stroke="${dark}"/>
    <path d="M144 304h112v14q0 22-22 22h-68q-22 0-22-22z" fill="${deep}"/>${badge(230)}`;
  const tumbler = `<path d="M148 96q0-10 10-10h84q10 0 10 10l4 18H144z" fill="${deep}"/>
    <path d="M134 128h132l-16 196q-2 16-18 16h-64q-16 0-18-16z" fill="url(#round)" stroke="${dark}"/>
    <rect x="128" y="108" width="144" height="18" rx="7" fill="${dark}"/><path d="M133 126h134l-1 9H134z" fill="url(#steel)"/>
    <path d="M138 196h124l-6 72H144z" fill="${deep}"/>${line('M184 236l11-17 8 11 5-6 8 12zm4 11h24', '#f7f4ec', 2.5)}`;
  return [straight, looped, tumbler][style] ?? '';
};

export const drawLamp: Drawing = ({ main, dark, deep }, style) =>
  style === 0
    ? `<path d="M104 150l88 30 20 158H44z" fill="${GLOW}" opacity=".4"/>
      ${line('M258 322l48-130L186 88', dark, 11)}${line('M258 322l48-130L186 88', main, 7)}
      <circle cx="306" cy="192" r="11" fill="url(#steel)"/>
      <g transform="rotate(19 164 120)"><circle cx="164" cy="162" r="19" fill="#fff4d1"/>
        <rect x="148" y="72" width="32" height="40" rx="9" fill="${dark}"/>
        <path d="M108 164q2-62 56-62t56 62z" fill="url(#round)" stroke="${dark}"/>${line('M108 164h112', deep, 4)}</g>
      <path d="M202 340q0-24 56-24t56 24z" fill="url(#round)" stroke="${dark}"/><circle cx="240" cy="329" r="3.5" fill="${GLOW}"/>`
    : `<circle cx="200" cy="146" r="122" fill="${GLOW}" opacity=".3"/><rect x="193" y="190" width="14" height="36" fill="#c9a35c"/>
      <path d="M186 218h28q2 14 22 30 38 38 4 84h-80q-34-46 4-84 20-16 22-30z" fill="url(#round)" stroke="${dark}"/>
      <rect x="154" y="328" width="92" height="12" rx="4" fill="${WOOD}"/>
      <path d="M152 70h96l44 126H108z" fill="#fff3d6"/>
      ${repeat([-3, -2, -1, 0, 1, 2, 3], (pleat) => line(`M${200 + pleat * 12} 72L${200 + pleat * 23} 194`, '#ecd4a0', 2))}
      ${line('M152 70h96M108 196h184', dark, 5)}${line('M238 198v26', '#c9a35c', 2)}<circle cx="238" cy="227" r="4" fill="#c9a35c"/>`;

/** The colour in the cup, in the order of the product line's styles. */
const BREWS = ['#c3d072', '#b4501e', '#dba53e', '#ecd596', '#e3cb62'];

export const drawTea: Drawing = ({ dark, deep }, style) => {
  const leaf = (x: number, y: number, angle: number, fill: string): string =>
    `<g transform="translate(${x} ${y}) rotate(${angle})"><path d="M0 0q-18-24 0-50 18 26 0 50z" fill="${fill}"/>
      ${line('M0-4v-34', '#f7f1e1', 1.2, 0.7)}</g>`;
  return `
    <rect x="92" y="104" width="148" height="234" rx="14" fill="url(#round)"/>
    <rect x="87" y="76" width="158" height="48" rx="10" fill="url(#round)" stroke="${dark}"/>
    ${line('M90 124h152M95 322h142', '#e0c17c', 4)}
    <rect x="124" y="150" width="84" height="146" rx="42" fill="#f7f1e1"/>
    ${leaf(166, 232, 0, deep)}${leaf(164, 236, -42, dark)}${leaf(168, 236, 42, dark)}${line('M146 256h40m-32 12h24', deep, 3)}
    <ellipse cx="278" cy="336" rx="62" ry="8" fill="${WOOD}"/>
    <path d="M224 274h108q-4 46-34 56v5h-40v-5q-30-10-34-56z" fill="#fcfcfa" stroke="#cfd3d9" stroke-width="1.5"/>
    <ellipse cx="278" cy="274" rx="54" ry="12" fill="#fff" stroke="#cfd3d9" stroke-width="1.5"/>
    <ellipse cx="278" cy="276" rx="45" ry="8" fill="${BREWS[style] ?? dark}"/>
    ${line('M270 248q-12-14 0-26t0-26M292 248q-10-12 0-22', '#aab4c0', 4, 0.5)}${leaf(104, 338, -74, '#5d8f4e')}`;
};
