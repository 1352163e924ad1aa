/** The steps by which a contract’s dates are worked out. */
export const contractWorkingTexts = {
  'working.signature': {
    en: 'It starts on signature, on {day}.',
    fr: 'Il prend effet à la signature, le {day}.',
    nl: 'Het gaat in bij de ondertekening, op {day}.',
  },
  'working.no_start': {
    en: 'No start was found, so it is counted from its signature on {day}.',
    fr: 'Aucune date de début n’a été trouvée : le calcul part de la signature, le {day}.',
    nl: 'Er is geen aanvang gevonden, dus wordt geteld vanaf de ondertekening op {day}.',
  },
  'working.first_term': {
    en: 'The first term of {period} starts on {day}. That day counts, so its last day is {end}.',
    fr: 'La première période ({period}) commence le {day}. Ce jour compte : elle se termine donc le {end}.',
    nl: 'De eerste termijn van {period} begint op {day}. Die dag telt mee, dus de laatste dag is {end}.',
  },
  'working.until': {
    en: 'The first term ends on {end}.',
    fr: 'La première période se termine le {end}.',
    nl: 'De eerste termijn eindigt op {end}.',
  },
  'working.renewal.automatic': {
    en: 'Without notice, it renews for {period} at a time.',
    fr: 'Sans préavis, il est reconduit chaque fois pour {period}.',
    nl: 'Zonder opzegging wordt het telkens met {period} verlengd.',
  },
  'working.renewal.limited': {
    en: 'Without notice, it renews for {period}, at most {count}×.',
    fr: 'Sans préavis, il est reconduit pour {period}, au plus {count} fois.',
    nl: 'Zonder opzegging wordt het met {period} verlengd, hoogstens {count} keer.',
  },
  'working.renewal.indefinite': {
    en: 'Without notice, it then continues with no end date.',
    fr: 'Sans préavis, il se poursuit ensuite pour une durée indéterminée.',
    nl: 'Zonder opzegging loopt het daarna door voor onbepaalde duur.',
  },
  'working.renewal.optional': {
    en: 'It is extended only by an option or an agreement.',
    fr: 'Il n’est prolongé que sur option ou accord.',
    nl: 'Het wordt alleen bij optie of akkoord verlengd.',
  },
  'working.renewal.none': { en: 'It does not renew.', fr: 'Il n’est pas reconduit.', nl: 'Het wordt niet verlengd.' },
  'working.renewal.absent': {
    en: 'No renewal clause was found.',
    fr: 'Aucune clause de reconduction n’a été trouvée.',
    nl: 'Er is geen verlengingsbeding gevonden.',
  },
  'working.renewed': {
    en: 'Renewal {count} runs from {from} to {end}.',
    fr: 'La reconduction n° {count} court du {from} au {end}.',
    nl: 'Verlenging {count} loopt van {from} tot en met {end}.',
  },
  'working.notice': {
    en: 'Counting {period} back from {end}, notice must arrive by {day}.',
    fr: 'En remontant de {period} depuis le {end}, le préavis doit parvenir au plus tard le {day}.',
    nl: 'Teruggeteld met {period} vanaf {end} moet de opzegging uiterlijk op {day} toekomen.',
  },
  'working.two_readings': {
    en: 'Another way of counting gives {other}. The earlier day is taken.',
    fr: 'Un autre décompte donne le {other}. La date la plus proche est retenue.',
    nl: 'Een andere telling geeft {other}. De vroegste dag wordt genomen.',
  },
  'working.holidays': {
    en: 'Working days are counted from Monday to Friday. Go back one more for each public holiday.',
    fr: 'Les jours ouvrables sont comptés du lundi au vendredi. Remontez d’un jour de plus par jour férié.',
    nl: 'Werkdagen zijn geteld van maandag tot vrijdag. Tel per feestdag nog één dag terug.',
  },
  'working.weekend': {
    en: 'That deadline falls on a weekend, so have the notice arrive by the Friday before.',
    fr: 'Cette échéance tombe un week-end : faites parvenir le préavis le vendredi qui précède.',
    nl: 'Die datum valt in een weekend: laat de opzegging uiterlijk de vrijdag ervoor toekomen.',
  },
  'working.passed': {
    en: 'That day has passed. The first end that notice can still reach is {end}, by {day}.',
    fr: 'Ce jour est passé. La première échéance encore possible est le {end}, avec un préavis pour le {day}.',
    nl: 'Die dag is voorbij. Het eerstvolgende haalbare einde is {end}, met opzegging uiterlijk op {day}.',
  },
  'working.passed_last': {
    en: 'That day has passed. It runs on to the end of its last renewal, on {end}.',
    fr: 'Ce jour est passé. Il court jusqu’à la fin de sa dernière reconduction, le {end}.',
    nl: 'Die dag is voorbij. Het loopt door tot het einde van de laatste verlenging, op {end}.',
  },
  'working.notice_given': {
    en: 'Notice was given on {day}, so it ends on {end}.',
    fr: 'Le préavis a été donné le {day} : il prend donc fin le {end}.',
    nl: 'Er is opgezegd op {day}, dus het eindigt op {end}.',
  },
  'working.open_ended': {
    en: 'It has no end date.',
    fr: 'Il n’a pas de date de fin.',
    nl: 'Het heeft geen einddatum.',
  },
  'working.any_time': {
    en: 'It has no end date. The notice period is {period}.',
    fr: 'Il n’a pas de date de fin. Le préavis est de {period}.',
    nl: 'Het heeft geen einddatum. De opzegtermijn is {period}.',
  },
  'working.review_on': {
    en: 'It is to be reviewed by {day}.',
    fr: 'Sa révision est prévue pour le {day}.',
    nl: 'Het moet uiterlijk op {day} worden herzien.',
  },
  'working.review_every': {
    en: 'It is reviewed at intervals of {period} from {from}. The next review is due on {day}.',
    fr: 'Sa révision a lieu à intervalles de {period} depuis le {from}. La prochaine est prévue le {day}.',
    nl: 'Het wordt vanaf {from} om de {period} herzien. De volgende herziening valt op {day}.',
  },
} as const;
