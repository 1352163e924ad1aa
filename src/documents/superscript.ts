/** Raised text is written with Unicode's own signs, so that a note's mark does not turn "10,000¹" into "10,0001". */

const PLAIN = '0123456789+-()abcdfghijklmnprstuvwxyz';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᶠᵍʰⁱʲᵏˡᵐⁿᵖʳˢᵗᵘᵛʷˣʸᶻ';
/** Figures, or a letter alone. The endings of "1st", "2e" and "no" are part of their word, and stay as they are. */
const MARK = /^(?:[^\p{L}]*\d[^\p{L}]*|\W*(?![eo])[a-z]\W*)$/u;

/** Gives one sign for each sign of the text, so that offsets stay valid. */
export function asSuperscript(text: string): string {
  return MARK.test(text) ? text.replace(/./g, (sign) => RAISED[PLAIN.indexOf(sign)] ?? sign) : text;
}
