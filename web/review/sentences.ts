import { useState, type HTMLAttributes, type KeyboardEvent, type MouseEvent } from 'react';

export interface Selecting {
  selected: string[];
  onSelect: (passages: string[]) => void;
}

interface SentenceSelection {
  /** For the element that holds the sentences. */
  onClick: (event: MouseEvent<HTMLElement>) => void;
  attributesOf: (passage: string) => HTMLAttributes<HTMLElement>;
}

const SENTENCE = '[role=checkbox][data-passage]';
const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * A click, a tap or Space selects a sentence, and a drag all that it touches. The text is one stop for Tab, at `start`
 * until another sentence has had the focus, and the arrows move within it.
 */
export function useSentenceSelection({ selected, onSelect }: Selecting, start: string | undefined): SentenceSelection {
  const [focused, setFocused] = useState<{ passage: string; start: string | undefined } | null>(null);
  const stop = focused && focused.start === start ? focused.passage : start;
  const toggle = (passage: string): void =>
    onSelect(selected.includes(passage) ? selected.filter((one) => one !== passage) : [...selected, passage]);

  const onClick = ({ currentTarget, target }: MouseEvent<HTMLElement>): void => {
    if (!(target instanceof Element) || target.closest('form, button')) return;
    const dragged = getSelection();
    if (dragged && !dragged.isCollapsed) {
      const touched = sentencesIn(currentTarget).filter((one) => dragged.containsNode(one, true));
      if (touched.length > 0) return onSelect(touched.flatMap(({ dataset }) => dataset['passage'] ?? []));
    }
    const passage = target.closest<HTMLElement>(SENTENCE)?.dataset['passage'];
    if (passage) toggle(passage);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>, passage: string): void => {
    const { key, currentTarget } = event;
    const by = ARROWS[key];
    if (by) {
      const all = sentencesIn(document);
      all[all.indexOf(currentTarget) + by]?.focus();
    } else if (key === ' ') toggle(passage);
    else if (key === 'Escape') onSelect([]);
    else if (key === 'Enter' && selected.length === 0) toggle(passage);
    else if (key === 'Enter') document.querySelector<HTMLElement>('.selection .button:enabled')?.focus();
    else return;
    event.preventDefault();
  };

  return {
    onClick,
    attributesOf: (passage) => ({
      role: 'checkbox',
      'aria-checked': selected.includes(passage),
      tabIndex: passage === stop ? 0 : -1,
      onFocus: () => setFocused({ passage, start }),
      onKeyDown: (event) => onKeyDown(event, passage),
    }),
  };
}

function sentencesIn(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>(SENTENCE)];
}
