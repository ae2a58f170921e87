/** The demo shop's colours. Their names are facet values, so the whole shop shares one short list. */
export const COLOURS = {
  black: { name: '曜石黑', hex: '#33363d' },
  white: { name: '月光白', hex: '#eeece6' },
  grey: { name: '岩石灰', hex: '#8b919b' },
  navy: { name: '藏青色', hex: '#2f4470' },
  blue: { name: '晴空蓝', hex: '#6fa5d8' },
  green: { name: '松林绿', hex: '#3f7560' },
  mint: { name: '薄荷绿', hex: '#97cdb5' },
  red: { name: '朱砂红', hex: '#c5433c' },
  orange: { name: '落日橙', hex: '#ea8442' },
  yellow: { name: '杏子黄', hex: '#edc255' },
  pink: { name: '樱花粉', hex: '#eeadb8' },
  purple: { name: '丁香紫', hex: '#a18fd0' },
  khaki: { name: '卡其色', hex: '#bd9f74' },
} as const;
export type Colour = keyof typeof COLOURS;
