import { idOf, type Asked } from './model.ts';

/** What the Arena's three agents say of the English example. Each tells one lie. */
export function pleading(asked: Asked) {
  const point = (subject: string, words: string, argument: string) => ({
    subject,
    passages: words ? [idOf(asked, words) ?? 'p999'] : [],
    argument,
  });
  if (asked.step === 'defence') {
    return {
      points: [
        point('Liability', 'not liable', 'The fee is low, so little is at stake.'),
        point('Audit', 'zorblax', 'We may audit.'),
        point('Payment', 'payable within', 'Thirty days is within the rule.'),
      ],
    };
  }
  if (asked.step === 'attack') {
    return {
      answers: [
        {
          topic: 1,
          passages: [],
          argument: 'Even gross negligence is excluded, against Cass. 3 mai 2019.',
          concedes: false,
        },
        { topic: 2, passages: [], argument: 'The period is within the rule.', concedes: true },
      ],
      points: [point('Personal data', '', 'Nothing governs our staff records.')],
    };
  }
  const rulings = [
    { topic: 1, title: 'Limit of liability', favours: 'attack', reason: 'The exclusion is total, and one-sided.' },
    { topic: 2, title: 'Payment term', favours: 'defence', reason: 'Nobody disputes it.' },
    { topic: 3, title: '', favours: 'open', reason: 'It depends on what is shared.' },
  ];
  return { rulings, conclusion: 'Negotiate the exclusion first, see clause 97.' };
}
