import { useEffect } from 'react';

/** Single keys, which do nothing while someone types or a dialog is open. */
export function useKeys(handlers: Record<string, () => unknown>): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isBusy = document.querySelector('dialog[open], :is(input, textarea, select):focus');
      const handler = handlers[event.key.toLowerCase()];
      if (!handler || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      handler();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
