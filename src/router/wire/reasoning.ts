/** A server without a parser for its model leaves the reasoning in the answer, between that model's own marks. */
const MARKS: [open: string, close: string][] = [
  ...['think', 'thinking', 'thought', 'reasoning', 'seed:think'].map((tag): [string, string] => [
    `<${tag}>`,
    `</${tag}>`,
  ]),
  // Magistral, Kimi, Command A, Gemma, gpt-oss and Granite, in that order.
  ['[THINK]', '[/THINK]'],
  ['◁think▷', '◁/think▷'],
  ['<|START_THINKING|>', '<|END_THINKING|>'],
  ['<|channel>thought', '<channel|>'],
  ['<|channel|>analysis', '<|channel|>final<|message|>'],
  ['Here is my thought process:', 'Here is my response:'],
];
const WRAPPED_ANSWER =
  /^(?:<(?:answer|response)>|<\|START_RESPONSE\|>)\s*([^]*?)\s*(?:<\/(?:answer|response)>|<\|END_RESPONSE\|>|$)\s*$/;

/** The answer alone. While it is still being written, what may become an opening mark is held back too. */
export function withoutReasoning(content: string, isWhole = true): string {
  let answer = content.slice(endOfUnopenedReasoning(content));
  for (const [open, close] of MARKS) answer = withoutBlocks(answer, open, close);
  if (answer !== content) answer = answer.trimStart().replace(WRAPPED_ANSWER, '$1');
  return !isWhole && MARKS.some(([open]) => open.startsWith(answer.trimStart())) ? '' : answer;
}

/** Some chat templates write the opening mark themselves, so that the answer holds only the closing one. 0 if none. */
export function endOfUnopenedReasoning(content: string): number {
  for (const [open, close] of MARKS) {
    const at = content.indexOf(close);
    if (at < 0 || open.startsWith('Here') || content.lastIndexOf(open, at) >= 0) continue;
    const end = at + close.length;
    const isMentioned = /[ `"']/.test(content.charAt(at - 1)) && content.charAt(end) !== '\n';
    if (!isMentioned) return end;
  }
  return 0;
}

/** A block opens at the start of a line, outside code. Anywhere else the mark is a word of the answer. */
function withoutBlocks(text: string, open: string, close: string): string {
  for (let at = text.indexOf(open); at >= 0; at = text.indexOf(open, at + 1)) {
    const before = text.slice(0, at);
    const isFirst = before.trim() === '';
    if (!isFirst && (!before.endsWith('\n') || open.startsWith('Here') || before.split('```').length % 2 === 0))
      continue;
    const end = text.indexOf(close, at);
    return end < 0 ? before : before + withoutBlocks(text.slice(end + close.length).trimStart(), open, close);
  }
  return text;
}
