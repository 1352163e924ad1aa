const LINK = /(?:https?:\/\/|www\.|mailto:)[^\s"<>]*[^\s"<>.,;:!?'’”»)\]*_`]/giu;

/** The addresses in a text, without the punctuation that follows them. */
export function linksIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(LINK)];
}

export function addressesIn(text: string): string[] {
  return linksIn(text).map(([link]) => link);
}
