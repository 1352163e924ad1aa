/** Clauses whose dates were worked out apart from the code, as they stand on 15 January 2026. They are model-written. */

export const AS_OF = '2026-01-15';

type Worked = [clause: string, endsOn: string | null, noticeBy: string | null, asked?: string];

export const WORKED: Record<'en' | 'fr' | 'nl', Worked[]> = {
  en: [
    [
      'This Agreement commences on 1 March 2023 for an initial term of two (2) years. It renews automatically for successive one-year periods unless either party gives at least three months’ written notice before the end of the then-current term.',
      '2026-02-28',
      '2025-11-28',
    ],
    [
      'The Initial Term shall begin on January 1, 2024 and expire on December 31, 2025. Thereafter this Agreement shall continue from year to year unless terminated by notice given ninety (90) days prior to the end of a term.',
      '2026-12-31',
      '2026-10-02',
    ],
    [
      'This Agreement takes effect on 29 February 2024 and runs for twelve months. It is automatically extended for further periods of twelve months. Either party may prevent renewal by giving 30 days’ notice before the renewal date.',
      '2026-02-28',
      '2026-01-29',
    ],
    [
      'This Agreement comes into force on the date of its signature and remains in force for three years.',
      null,
      null,
      'signedOn',
    ],
    [
      'This Agreement starts on 1 July 2025 and has a term of one year. It shall renew automatically for the same period unless a party gives notice of non-renewal thirty (60) days before its expiry.',
      '2026-06-30',
      '2026-05-01',
    ],
    [
      'This Agreement is effective from 1 June 2024 for a period of 24 months. It shall not renew automatically. The confidentiality obligations survive for five years after termination.',
      '2026-05-31',
      null,
    ],
    [
      'This Agreement shall commence on 1 April 2022 and shall continue until terminated by either party on six months’ notice.',
      null,
      null,
    ],
    [
      'The term of this Agreement is three years from 1 October 2023. It will be renewed for successive terms of two years unless a party gives notice not more than 180 days and not less than 120 days before the end of the term.',
      '2026-09-30',
      '2026-06-02',
    ],
    [
      '“Commencement Date” means 15 May 2021. This Agreement starts on the Commencement Date and continues until the third anniversary of that date. It then renews automatically for one year at a time, unless terminated 20 business days before the end of the current term. Either party may terminate for breach on 10 days’ notice.',
      '2026-05-14',
      '2026-04-16',
    ],
    ['This Agreement starts on the date of delivery of the Equipment and lasts for 36 months.', null, null, 'start'],
    [
      'This Agreement begins on 1 January 2020 for a term of three years. It renews automatically for up to two additional one-year terms unless either party gives 60 days’ notice.',
      '2024-12-31',
      null,
    ],
    [
      'The Employee is employed from 1 September 2025 until 31 August 2026. The probation period is three months.',
      '2026-08-31',
      null,
    ],
    [
      'This Agreement shall commence on 1 May 2025 and continue thereafter for a period of two years, unless extended by written agreement.',
      '2027-04-30',
      null,
    ],
    [
      'This Agreement starts on 1 February 2025 and shall continue for an initial period of 36 months and thereafter for successive periods of 12 months, unless terminated on not less than 3 months’ notice.',
      '2028-01-31',
      '2027-10-31',
    ],
    [
      'This Agreement starts on 1 May 2025 for two years. It renews automatically for one year. Either party may terminate for convenience on 30 days’ notice. Notice of non-renewal must be given 120 days before the end of the term.',
      '2027-04-30',
      '2026-12-31',
    ],
    [
      'This Agreement starts on 1 May 2025 and ends on 30 April 2026. The Customer may renew it for one further year by notice given at least 60 days before it ends.',
      '2026-04-30',
      '2026-03-01',
    ],
  ],
  fr: [
    [
      'Le présent contrat prend effet le 1er avril 2023 pour une durée de trois (3) ans. Il se renouvelle ensuite par tacite reconduction pour des périodes successives d’un an, sauf dénonciation par lettre recommandée au moins trois mois avant l’échéance.',
      '2026-03-31',
      '2025-12-31',
    ],
    [
      'Le contrat est conclu pour une durée de douze mois à compter du 01/07/2024. Il est reconduit tacitement d’année en année, sauf préavis de six mois.',
      '2026-06-30',
      '2025-12-30',
    ],
    [
      'La présente convention entre en vigueur à la date de sa signature pour une durée de deux ans.',
      null,
      null,
      'signedOn',
    ],
    [
      'La présente convention entre en vigueur à la date de sa signature pour une durée de deux ans. Elle est renouvelable par tacite reconduction pour la même durée, sauf résiliation nonante jours avant son terme.\n\nFait à Namur, le 10 septembre 2022, en deux exemplaires.',
      '2026-09-09',
      '2026-06-11',
    ],
    [
      'Le contrat est conclu pour une durée indéterminée à partir du 1er janvier 2025. Chaque partie peut y mettre fin moyennant un préavis de trois mois.',
      null,
      null,
    ],
    ['Le travailleur est engagé pour une durée déterminée du 1er octobre 2025 au 31 mars 2026.', '2026-03-31', null],
    [
      'Le contrat prend cours le 31 août 2025 pour une durée de six mois. Il ne peut être reconduit tacitement.',
      '2026-02-28',
      null,
    ],
    [
      'Le contrat débute le 1er février 2024 et prend fin le 31 janvier 2025. À défaut de dénonciation quatre-vingt-dix (90) jours avant l’échéance, il sera prorogé pour des périodes de même durée.',
      '2026-01-31',
      '2025-11-02',
    ],
    [
      'Le contrat prend effet le 1er mars 2025 pour une durée d’un an et demi. Il est reconduit tacitement pour une durée indéterminée, sauf préavis notifié deux mois avant son terme.',
      '2026-08-31',
      '2026-06-30',
    ],
    [
      'Durée : 24 mois\n\nDate d’effet : 15/06/2023\n\nLe contrat est renouvelé automatiquement par périodes de 12 mois.',
      '2026-06-14',
      null,
      'notice',
    ],
    [
      'Le contrat prend effet le 1er janvier 2026 pour une durée d’un an, renouvelable par tacite reconduction par périodes d’un an. Le Client peut s’y opposer moyennant un préavis d’un mois, et le Prestataire moyennant un préavis de quatre mois avant l’échéance.',
      '2026-12-31',
      '2026-08-31',
    ],
  ],
  nl: [
    [
      'Deze overeenkomst treedt in werking op 1 mei 2022 en wordt aangegaan voor een duur van drie jaar. Daarna wordt zij telkens stilzwijgend met één jaar verlengd, tenzij een partij uiterlijk drie maanden voor het einde van de lopende periode per aangetekende brief opzegt.',
      '2026-04-30',
      '2026-01-30',
    ],
    [
      'De overeenkomst gaat in op 01-09-2024 en heeft een looptijd van 24 maanden. De overeenkomst wordt automatisch verlengd voor opeenvolgende periodes van twaalf maanden. De opzegtermijn bedraagt zestig (60) dagen.',
      '2026-08-31',
      '2026-07-02',
    ],
    [
      'De overeenkomst vangt aan op de datum van ondertekening en geldt voor een periode van vijf jaar.',
      null,
      null,
      'signedOn',
    ],
    [
      'Deze overeenkomst wordt gesloten voor onbepaalde duur, met ingang van 1 februari 2023. Elke partij kan opzeggen met een opzeggingstermijn van zes maanden.',
      null,
      null,
    ],
    [
      'De arbeidsovereenkomst wordt aangegaan voor bepaalde duur van 1 november 2025 tot en met 31 oktober 2026 en eindigt van rechtswege.',
      '2026-10-31',
      null,
    ],
    [
      'De overeenkomst loopt van 1 januari 2025 tot 1 januari 2027. Zij wordt niet stilzwijgend verlengd.',
      '2026-12-31',
      null,
    ],
    [
      'De overeenkomst gaat in op 1 maart 2023 voor de duur van één jaar. Behoudens opzegging ten minste één maand voor de vervaldag wordt de overeenkomst van jaar tot jaar verlengd.',
      '2026-02-28',
      '2026-01-28',
    ],
    [
      'Het contract start op 15 oktober 2024 en heeft een looptijd van anderhalf jaar. Het wordt stilzwijgend verlengd voor dezelfde duur, behoudens opzegging vier weken vooraf.',
      '2026-04-14',
      '2026-03-17',
    ],
    [
      'De overeenkomst treedt in werking op 1 juli 2021 voor een periode van vier jaar, met stilzwijgende verlenging van telkens twee jaar, behoudens opzeg zes maanden voor het verstrijken van de termijn.',
      '2027-06-30',
      '2026-12-30',
    ],
    [
      'De overeenkomst wordt aangegaan voor twee jaar en gaat in bij ondertekening. De garantie geldt voor een periode van vijf jaar.\n\nOpgemaakt te Gent op 20 december 2024.',
      '2026-12-19',
      null,
    ],
  ],
};
