import { bothSides, line, repeat, type Drawing } from './picture';

const INK = '#171a21';

const lens = (x: number, y: number, r: number): string => `
  <circle cx="${x}" cy="${y}" r="${r}" fill="${INK}" stroke="#c3c8ce" stroke-width="2"/>
  <circle cx="${x}" cy="${y}" r="${r / 2}" fill="#2c3d69"/>
  <circle cx="${x - r / 4}" cy="${y - r / 4}" r="${r / 6}" fill="#fff" opacity=".8"/>`;

export const drawPhone: Drawing = ({ dark, deep, light, trim }, style) => {
  const cameras = [
    `<rect x="92" y="72" width="40" height="74" rx="20" fill="${dark}"/>${lens(112, 92, 13)}${lens(112, 126, 13)}
      <circle cx="143" cy="88" r="4" fill="#fdf3d0"/>`,
    `<circle cx="146" cy="122" r="45" fill="${deep}" stroke="${light}" stroke-width="3"/>
      ${lens(129, 105, 12)}${lens(163, 105, 12)}${lens(129, 139, 12)}${lens(163, 139, 12)}`,
    `<path d="M92 74h84v24l-20 22H92z" fill="${deep}"/>${lens(112, 97, 12)}${lens(143, 97, 12)}
      ${line('M100 310v-70l40-40v-50M116 310v-62l42-42', trim, 2.5, 0.6)}`,
  ];
  return `
    <rect x="80" y="58" width="132" height="276" rx="22" fill="url(#body)" stroke="${dark}" stroke-width="2"/>
    ${cameras[style] ?? ''}
    <rect x="318" y="132" width="5" height="38" rx="2" fill="${dark}"/>
    <rect x="188" y="66" width="132" height="274" rx="22" fill="${INK}" stroke="${dark}" stroke-width="3"/>
    <rect x="194" y="72" width="120" height="262" rx="17" fill="url(#screen)"/>
    <circle cx="276" cy="186" r="19" fill="#ffe9c9" opacity=".9"/>
    <path d="M194 240q34-52 66-16t54-6v99q0 17-17 17h-86q-17 0-17-17z" fill="#fff" opacity=".2"/>
    <path d="M194 272q44 22 72-4t48-4v53q0 17-17 17h-86q-17 0-17-17z" fill="#1b2450" opacity=".45"/>
    <circle cx="254" cy="85" r="4" fill="${INK}"/>${line('M236 325h36', '#fff', 3, 0.8)}`;
};

export const drawHeadphones: Drawing = ({ main, light, dark, deep }, style) =>
  style === 0
    ? `${line('M102 226v-52a98 104 0 0 1 196 0v52', '#b4bac2', 8)}
      ${line('M102 176a98 104 0 0 1 196 0', dark, 22)}${line('M102 172a98 102 0 0 1 196 0', main, 16)}
      ${line('M140 112q60-48 120 0', deep, 14)}
      ${bothSides(`<g transform="rotate(-8 116 270)">
        <rect x="116" y="202" width="44" height="132" rx="22" fill="${deep}"/>
        <rect x="78" y="212" width="56" height="112" rx="26" fill="url(#body)" stroke="${dark}"/>
        ${line('M92 242v48', light, 4, 0.8)}</g>`)}`
    : `<rect x="108" y="206" width="184" height="134" rx="58" fill="url(#body)" stroke="${dark}"/>
      ${line('M110 254h180', deep, 2, 0.7)}${line('M136 232q10-14 34-15', '#fff', 5, 0.4)}
      <rect x="180" y="248" width="40" height="12" rx="6" fill="${dark}"/><circle cx="200" cy="288" r="4" fill="#6fe09a"/>
      ${bothSides(`<g transform="rotate(14 146 120)">
        <ellipse cx="174" cy="96" rx="15" ry="17" fill="${deep}"/>
        <rect x="121" y="92" width="23" height="96" rx="11" fill="url(#round)" stroke="${dark}"/>
        <ellipse cx="144" cy="94" rx="29" ry="26" fill="url(#body)" stroke="${dark}"/>
        <ellipse cx="135" cy="90" rx="4" ry="8" fill="${deep}"/>${line('M126 176h13', '#c3c8ce', 4)}</g>`)}`;

export const drawWatch: Drawing = ({ dark, deep }, style) => {
  const strap = `<path d="M162 62q0-14 14-14h48q14 0 14 14l8 80v104l-8 80q0 14-14 14h-48q-14 0-14-14l-8-80V142z"
    fill="url(#round)" stroke="${dark}"/>${repeat([296, 310, 324], (y) => `<circle cx="200" cy="${y}" r="3.5" fill="${deep}"/>`)}`;
  const round = `
    <rect x="274" y="180" width="18" height="28" rx="5" fill="url(#steel)"/>
    <circle cx="200" cy="194" r="82" fill="url(#steel)"/><circle cx="200" cy="194" r="74" fill="${INK}"/>
    ${repeat([0, 30, 60, 90, 120, 150], (angle) => `<g transform="rotate(${angle} 200 194)">${line('M200 128v9m0 114v9', '#d9dde3', 3)}</g>`)}
    ${line('M164 224a47 47 0 0 0 72 0', '#5fd3b0', 5)}${line('M172 174l28 20 40-34', '#fff', 5)}
    ${line('M203 182l-14 58', '#ff7a59', 2)}<circle cx="200" cy="194" r="5" fill="#ff7a59"/>`;
  const square = `
    <rect x="264" y="156" width="15" height="28" rx="5" fill="url(#steel)"/>
    <rect x="130" y="110" width="140" height="168" rx="38" fill="url(#steel)"/>
    <rect x="136" y="116" width="128" height="156" rx="33" fill="${INK}"/>
    ${line('M178 156q-10-14-18-4t18 26q26-16 18-26t-18 4', '#ff6b7a', 5)}${line('M214 156h28m-28 14h16', '#d9dde3', 5)}
    ${repeat([0, 1, 2, 3, 4, 5], (bar) => line(`M${162 + bar * 15} 246v-${12 + ((bar * 23) % 36)}`, '#5fd3b0', 8))}`;
  return strap + (style === 0 ? round : square);
};

export const drawLaptop: Drawing = ({ main, dark, deep }, style) => {
  const scenery = `<circle cx="252" cy="140" r="20" fill="#ffe9c9" opacity=".9"/>
    <path d="M84 226l62-72 48 52 34-30 88 56v22H84z" fill="#fff" opacity=".22"/>
    <path d="M84 236q60-34 120-8t112-6v32H84z" fill="#1b2450" opacity=".5"/>`;
  const racetrack = `<circle cx="200" cy="168" r="36" fill="#ff6b9d"/><path d="M84 190h232v64H84z" fill="#141938"/>
    ${repeat([-2, -1, 0, 1, 2], (lane) => line(`M${200 + lane * 22} 191L${200 + lane * 56} 253`, '#4fe3f0', 1.5))}
    ${line('M85 191h230M85 206h230M85 228h230', '#4fe3f0', 1.5)}`;
  const keyRow = (row: number): string =>
    `<path d="M${90 - row * 6} ${276 + row * 9}h${220 + row * 12}" stroke-width="6" stroke-linecap="butt"
      stroke="${style === 0 ? INK : '#4fe3f0'}" stroke-dasharray="${14 + row * 0.75} 3.1" opacity=".8"/>`;
  return `
    <rect x="76" y="96" width="248" height="170" rx="10" fill="${INK}" stroke="${main}" stroke-width="4"/>
    <rect x="84" y="105" width="232" height="149" rx="2" fill="url(#screen)"/>${style === 0 ? scenery : racetrack}
    <path d="M74 266h252l38 62H36z" fill="url(#body)"/>${repeat([0, 1, 2, 3], keyRow)}
    <path d="M168 311h64l3 13h-70z" fill="${dark}" opacity=".7"/>
    <path d="M36 328h328q0 11-14 11H50q-14 0-14-11z" fill="${dark}"/>${line('M180 330h40', deep, 3)}`;
};
