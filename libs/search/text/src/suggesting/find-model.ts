/** Finds the model that a title names, such as P70, 轻羽8 Max or iPhone 7 Plus. */
import { findSignedNames } from '../tagging/find-signed-names';
import type { TaggedText } from '../tagging/tag-text';
import { contains, overlaps, type Span } from '../tagging/token-text';
import { withoutTrademarks, type Chunk } from './title-chunks';

export interface Model extends Span {
  /** Without the brand. */
  name: string;
  /** The brand that the title puts just before it. */
  maker?: string;
  /** The word that it shares with other models, such as Galaxy. */
  line?: string;
}

const MAX_NAME_WORDS = 2;
const MAX_HAN_NAME_LENGTH = 3;
const EDITION =
  /^(?:pro|max|plus|ultra|mini|lite|air|edge|se|xl|xs|xr|fe|gt|play|active|prime|force|neo|turbo|compact|premium|power|sport|[a-z]|青春版)$/;
/** Numbers that describe goods and do not name them. */
const SPECIFICATION =
  /^(?:\d+(?:gb?|tb?|[kdp]|hz|mp|in\d|pk|pc|st|nd|rd|th|way|port)(?:\d.*|lte)?|mp[345]|ipx?\d+|usb.*|\d+\.\d+.*)$/;
/** These look like quantities, but in "iPhone 6s" and 小米5X they are not. */
const NUMBER_AND_LETTER = /^\d{1,2}[acesx]$/;
const NOT_IN_NAME =
  /^(?:for|with|and|or|of|the|to|in|most|select|new|refurbished|unlocked|owned|preowned|size|gen|led|lcd)$/;

export function findModel(
  title: TaggedText,
  chunks: readonly Chunk[],
  brands: readonly Span[],
): Model | undefined {
  const reader = new ModelReader(title, chunks, brands);
  for (const index of chunks.keys()) {
    const model = reader.readAt(index);
    if (model) return model;
  }
  return undefined;
}

class ModelReader {
  /** The names that imply a type and end in Latin letters, such as iPhone and 红米Note. */
  private readonly lines: Span[];

  constructor(
    private readonly title: TaggedText,
    private readonly chunks: readonly Chunk[],
    private readonly brands: readonly Span[],
  ) {
    this.lines = title.names.filter(
      ({ end, meanings }) =>
        meanings.types.some(({ kind }) => kind === 'implying') && title.text.tokens[end - 1]?.kind !== 'han',
    );
  }

  /** Reads the model whose number is this chunk, or which has no number and ends its line's name here. */
  readAt(index: number): Model | undefined {
    const chunk = this.chunks[index] as Chunk;
    if (chunk.isInBrackets || this.isInBrand(chunk)) return undefined;
    if (chunk.isHan) return this.readSeries(chunk);
    const endsLine = this.lines.some(({ end }) => end === chunk.end);
    if (!this.isModelNumber(index) && !endsLine) return undefined;
    const start = this.findStart(index);
    if (start === undefined) return undefined;
    let last = index;
    let hasNumber = /\d/.test(chunk.key);
    while (this.follows(last + 1)) {
      const isNumber = !hasNumber && this.isModelNumber(last + 1);
      if (!isNumber && !EDITION.test(this.chunks[last + 1]?.key ?? '')) break;
      hasNumber ||= isNumber;
      last += 1;
    }
    return this.toModel({ start, end: this.chunks[last]?.end ?? chunk.end });
  }

  /** A series, such as 漫游系列, stands where a model would. */
  private readSeries(chunk: Chunk): Model | undefined {
    const isSeries = /^.{2,3}系列$/.test(chunk.key) && !this.brands.some((brand) => overlaps(brand, chunk));
    return isSeries && this.brandBefore(chunk.start) ? this.toModel(chunk) : undefined;
  }

  private toModel(span: Span): Model {
    const { text } = this.title;
    const sign = findSignedNames(text).find(({ end, isSpeltOut }) => end === span.end && !isSpeltOut);
    const name = withoutTrademarks(text.originalOf(span)) + (sign?.text.match(/[+#]+$/)?.[0] ?? '');
    const maker = this.brandBefore(span.start);
    // The Mate of 华为Mate is no name by itself.
    const hasLine = !maker || this.lines.some(({ start }) => start === span.start);
    const line = hasLine ? /^[a-z]{4,}/i.exec(name)?.[0] : undefined;
    return { ...span, name, maker: maker && text.originalOf(maker), line };
  }

  private isModelNumber(index: number): boolean {
    const chunk = this.chunks[index];
    if (!chunk || chunk.isHan || !/\d/.test(chunk.key) || SPECIFICATION.test(chunk.key)) return false;
    if (/[$¥€£]/.test(this.title.text.tokens[chunk.start]?.gapBefore ?? '')) return false;
    if (NUMBER_AND_LETTER.test(chunk.key)) return true;
    const { text, measures, names } = this.title;
    const next = text.tokens[chunk.end];
    // The 6 of "iPhone 6 双卡" is not six pairs.
    const isMeasure = measures.some(
      (measure) =>
        measure.start === chunk.start &&
        (measure.end <= chunk.end || next?.kind !== 'han' || !next.hasGapBefore),
    );
    if (isMeasure || /^['"’”%*×°]/.test(text.gapAfter(chunk.end - 1))) return false;
    if (text.tokens[chunk.start]?.kind === 'letters') return true;
    if (/^\d+[a-z]+$/.test(chunk.key) && !/^\d{3,4}[a-z]$/.test(chunk.key)) return false;
    // A number that runs on into Chinese usually counts something, as in 6粒装.
    return (
      !next || next.hasGapBefore || /[a-z]/.test(chunk.key) || names.some(({ start }) => start === chunk.end)
    );
  }

  /** Goes back from the number to the start of the model's name. A bare number is a model only after a name. */
  private findStart(index: number): number | undefined {
    const chunk = this.chunks[index] as Chunk;
    let first = index;
    while (index - first <= MAX_NAME_WORDS && this.follows(first) && this.isNameWord(first - 1)) first -= 1;
    const { start } = this.chunks[first] as Chunk;
    const line = this.lines.find((each) => each.end > start && each.start < chunk.end);
    if (line)
      return (
        this.brands.find((brand) => brand.start === line.start && brand.end < line.end)?.end ?? line.start
      );
    if (index - first > MAX_NAME_WORDS) return undefined;
    if (this.brandBefore(start)) return start;
    const isCode = /^[a-z]/.test(chunk.key);
    const hanStart = this.findHanName(first);
    if (hanStart !== undefined && (isCode || /^\d{1,2}(?!\d)/.test(chunk.key))) return hanStart;
    return first < index && (isCode || first === 0) ? start : undefined;
  }

  /** Finds the 畅玩 of 荣耀畅玩6, which stands between the brand and the number. */
  private findHanName(index: number): number | undefined {
    const previous = this.chunks[index - 1];
    if (!previous?.isHan || previous.isInBrackets || !this.follows(index)) return undefined;
    const start = Math.max(
      previous.start,
      ...this.brands.filter((brand) => overlaps(brand, previous)).map(({ end }) => end),
    );
    const name = { start, end: previous.end };
    const isType = this.title.names.some(
      (tag) => contains(tag, name) && tag.meanings.types.some(({ kind }) => kind === 'strong'),
    );
    const length = name.end - start;
    const isPlaced = this.brandBefore(start) !== undefined || start === 0;
    return length > 1 && length <= MAX_HAN_NAME_LENGTH && isPlaced && !isType ? start : undefined;
  }

  private isNameWord(index: number): boolean {
    const chunk = this.chunks[index];
    if (!chunk || !/^[a-z]+$/.test(chunk.key) || NOT_IN_NAME.test(chunk.key)) return false;
    if (this.lines.some((line) => overlaps(line, chunk))) return true;
    const isType = this.title.names.some(
      (tag) => overlaps(tag, chunk) && tag.meanings.types.some(({ kind }) => kind === 'strong'),
    );
    return !isType && !this.isInBrand(chunk);
  }

  /** Whether only a space separates this chunk from the one before it. */
  private follows(index: number): boolean {
    const token = this.title.text.tokens[this.chunks[index]?.start ?? -1];
    return index > 0 && token !== undefined && /^[\s®©]*$/.test(token.gapBefore);
  }

  private isInBrand(span: Span): boolean {
    return this.brands.some((brand) => contains(brand, span));
  }

  private brandBefore(position: number): Span | undefined {
    return this.brands.find(({ end }) => end === position);
  }
}
