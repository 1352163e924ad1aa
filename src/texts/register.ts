/** The words of the register's entries: adding them, confirming their terms, and signing a review. */
export const registerTexts = {
  'contract.not_found': {
    en: 'There is no such contract in the register.',
    fr: 'Ce contrat n’est pas dans le registre.',
    nl: 'Dit contract staat niet in het register.',
  },
} as const;
