import fc from 'fast-check';

const MARKUP = [
  '</script>',
  '</title>',
  '<!--',
  '<!--# include virtual="/" -->',
  ']]>',
  '&origin;',
  '&amp;',
  '"',
  "'",
  '\\',
];
const UNPRINTABLE = ['\0', '\b', '\v', '\r', '\x7f', '\x85', '\ud83d', '\uffff', '\u2028'];

const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((chosen) => chosen.join(''));

/** Text that must come back from a parser unchanged. */
export const markupText = textOf([...MARKUP, '茶', '😀', 'a b']);
/** Text that may also be too long, or have characters that XML forbids. */
export const anyText = fc
  .tuple(
    textOf([...MARKUP, ...UNPRINTABLE, '😀']),
    fc.string({ unit: 'binary' }),
    fc.constantFrom(1, 40, 600),
  )
  .map(([hostile, other, times]) => `x${hostile}${other}`.repeat(times));
