/** The official texts that the shipped rule books cite, and the two books of the Civil Code behind their contract rules. */

export interface LawSites {
  justel: string;
  eurLex: string;
}

/** Each is the end of a European Legislation Identifier: the act's date and Justel's number for it. */
const BELGIAN = [
  // Books 5 and 6 of the Civil Code, and the Code of Economic Law.
  '2022/04/28/2022A32058',
  '2024/02/07/2024A01600',
  '2013/02/28/2013A11134',
  // Late payment.
  '2002/08/02/2002009716',
  // Employment contracts, work regulations, the 38-hour week, and training and disconnection.
  '1978/07/03/1978070303',
  '1965/04/08/1965040816',
  '2001/08/10/2001012825',
  '2022/10/03/2022206360',
];

/** The CELEX numbers of the consolidated GDPR and Rome I Regulation. */
const EUROPEAN = ['02016R0679-20160504', '02008R0593-20080724'];

/** Belgian acts in French and Dutch, and EU acts in English too. */
export function starterAddresses({ justel, eurLex }: LawSites): string[] {
  return [
    ...BELGIAN.flatMap((act) => ['loi', 'wet'].map((kind) => `${justel}/eli/${kind}/${act}/justel`)),
    ...EUROPEAN.flatMap((act) =>
      ['FR', 'NL', 'EN'].map((language) => `${eurLex}/legal-content/${language}/TXT/HTML/?uri=CELEX:${act}`),
    ),
  ];
}
