/** Tokenizers first split a text into such pieces, and give each at least one token. */
const PIECE = /[^\p{L}\p{N}\s]?\p{L}+|\p{N}{1,3}|[^\p{L}\p{N}\s]+/gu;
const TOKENS_PER_PIECE = 0.9;
/** Some gateways report an estimate of 4 characters a token, which is low for a table of figures. */
const CHARACTERS_PER_ESTIMATED_TOKEN = 4.5;
/** Even the largest vocabularies split many French and Dutch words. */
const CHARACTERS_PER_FRENCH_OR_DUTCH_TOKEN = 5.3;
const FRENCH_OR_DUTCH = /(?<=\s)(?:le|la|les|des|du|et|est|une|pour|de|het|een|van|en|voor|wordt|zijn)(?=\s)/gi;
const WORDS_PER_COMMON_WORD = 12;

/** The fewest tokens that a server can honestly count for a text. `estimateTokens` errs on the other side. */
export function leastTokens(text: string): number {
  const pieces = text.split('\n').reduce((sum, line) => sum + leastTokensInLine(line), 0);
  return Math.floor(Math.min(pieces, text.length / CHARACTERS_PER_ESTIMATED_TOKEN));
}

function leastTokensInLine(line: string): number {
  const pieces = line.match(PIECE)?.length ?? 0;
  const commonWords = line.match(FRENCH_OR_DUTCH)?.length ?? 0;
  if (commonWords * WORDS_PER_COMMON_WORD < pieces) return pieces * TOKENS_PER_PIECE;
  // A run of spaces, or a dotted line to sign on, may be a single token.
  const characters = line.replace(/(.)\1{2,}/gu, '$1').length;
  return Math.max(pieces * TOKENS_PER_PIECE, characters / CHARACTERS_PER_FRENCH_OR_DUTCH_TOKEN);
}
