/** Maps a shop's own names of colours to the taxonomy's families. */
import { capitalize, once, uniq } from 'es-toolkit';
import { analyse } from '../analysis/analyser';
import { Dictionary } from '../analysis/dictionary';
import { normalise } from '../analysis/normalise';
import { tagText } from '../tagging/tag-text';
import { TokenText } from '../tagging/token-text';
import { builtInTaxonomy } from '../taxonomy/taxonomy';

export interface ColourFamily {
  id: string;
  /** In the language of the value. A value that is the family's own name keeps its spelling. */
  label: string;
}

const COLOUR_NAME = /颜色|配色|色系|色彩$|花色|^色$|colou?r/;
/** A lamp's "warm white" and "cool white" are different goods, and no colours to shop by. */
const OTHER_NAME = /光|temperature|gamut|depth/;

/** The shop's own dictionary is left out, so that a value's family depends on the schema version alone. */
const emptyDictionary = once(() => new Dictionary());

/** Returns none if the attribute is not one of colours, or the value names no known colour. */
export function colourFamiliesOf(value: string, attributeName: string): ColourFamily[] {
  const name = normalise(attributeName);
  if (!COLOUR_NAME.test(name) || OTHER_NAME.test(name)) return [];
  const { tokens, words } = analyse(value, emptyDictionary());
  const colours = tagText(new TokenText(value, tokens), words, emptyDictionary()).names.flatMap(
    ({ start, meanings: { colour } }) => (colour ? { ...colour, isHan: tokens[start]?.kind === 'han' } : []),
  );
  // In 金沙黑 and "Midnight Blue", a word that is seldom a colour only describes the one that follows.
  const named = colours.filter(({ isWeak }, index) => !isWeak || index === colours.length - 1);
  const isHan = named.some((colour) => colour.isHan);
  return uniq(named.flatMap(({ families }) => families)).map(({ id, chineseLabel }) => {
    const label = isHan ? chineseLabel : capitalize(id);
    return { id, label: normalise(value) === normalise(label) ? value : label };
  });
}

/** Returns the id of the family that this is a name for. A shade, such as navy, names none. */
export function colourFamilyNamed(value: string): string | undefined {
  const colour = builtInTaxonomy().find(value)?.colour;
  return colour && !colour.isShade ? colour.families[0]?.id : undefined;
}
