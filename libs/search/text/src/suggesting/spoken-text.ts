import { foldSpelling, soundsOf } from '../analysis/sounds';
import { tokenise, type Token } from '../analysis/units';

/** A text that can tell whether typed characters, pinyin or initials are the start of a piece of it. */
export class PinyinText {
  readonly tokens: Token[];
  private readonly sounds: Map<Token, string>;

  constructor(readonly text: string) {
    this.tokens = tokenise(text);
    this.sounds = soundsOf(this.tokens);
  }

  /** How many units from `from` on the typed key reaches into, or 0 when it does not start there. */
  matchPrefix(key: string, from: number): number {
    return this.reachInFull(key, from) || this.reachByInitials(key, from);
  }

  /** As written, with one space for any gap but a joining mark. */
  slice(from: number, to: number): string {
    let written = '';
    let end: number | undefined;
    for (const unit of this.tokens.slice(from, to)) {
      const gap = this.text.slice(end ?? unit.start, unit.start);
      written += /^[-/+&]?$/.test(gap) ? gap : ' ';
      written += this.text.slice(Math.max(unit.start, end ?? 0), unit.end);
      end = unit.end;
    }
    return written;
  }

  private reachInFull(key: string, from: number): number {
    let rest = key;
    for (let at = from; at < this.tokens.length; at += 1) {
      const unit = this.tokens[at] as Token;
      const sound = this.sounds.get(unit);
      const [typed, form] = sound && /^[a-z]/.test(rest) ? [foldSpelling(rest), sound] : [rest, unit.text];
      if (form.startsWith(typed)) return at - from + 1;
      if (!typed.startsWith(form)) return 0;
      // A key parts two numbers with an underscore.
      rest = rest.slice(form.length).replace(/^_/, '');
    }
    return 0;
  }

  private reachByInitials(key: string, from: number): number {
    const matches = Array.from(key).every((letter, step) => {
      const unit = this.tokens[from + step];
      return unit !== undefined && this.sounds.get(unit)?.startsWith(letter);
    });
    return matches ? key.length : 0;
  }
}
