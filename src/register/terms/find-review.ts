import { before, best, doubtOn, type Found, type Sentence } from './sentences.ts';
import { rhythmIn } from './written-values.ts';

/** Finds when a policy is to be reviewed. */

const REVIEWED =
  /\b(?:review(?:ed|s)?|revised|revue?s?|revisee?|revision|reexamen|reexaminee?|(?:re)?evalu[a-z]+|herzien(?:ing)?|herzieningsdatum|geevalueerd)\b/;
const POLICY =
  /\b(?:(?:this|the) (?:[a-z-]+ ){0,3}(?:policy|procedure|handbook|code|charter)|politique|reglement|charte|[a-z]*beleid|[a-z]*regeling|policy)\b/;
const LABELLED =
  /(?:next review|review date|review due|review by|prochaine (?:revision|evaluation)|date de revision|volgende (?:herziening|evaluatie)|herzieningsdatum|evaluatiedatum)/;
const PAST = /\b(?:last|was|were|has been|derniere?|a ete|laatste?|werd)\b/;
const OTHER_MATTER =
  /\b(?:prices?|fees|salar\w+|performance|prix|prijs|prijzen|loon|insurance|requests?|demandes?|aanvra\w+)\b/;
const PARTY =
  /\b(?:supplier|provider|vendor|contractor|processor|licens(?:ee|or)|customer|client|part(?:y|ies?)|fournisseur|prestataire|sous.traitant|leverancier|dienstverlener|opdrachtnemer|verwerker|klant|partij(?:en)?)\b/;
const ITSELF =
  /\b(?:this|presente?|cette|ce|dit|deze) (?:[a-z-]+ ){0,3}(?:policy|procedure|handbook|code|charter|politique|reglement|charte|[a-z]*beleid|[a-z]*regeling)\b/;
const EVERY = /(?:every|each|intervals of|tous les|toutes les|om de|om het|elke|iedere) $/;

export function findReview(sentences: Sentence[]): Found<'review'> | undefined {
  // A party's duty to review a policy of its own says nothing of when this document is reviewed.
  const own = sentences.filter(({ plain }) => !PARTY.test(plain) || ITSELF.test(plain));
  const about = own.filter(
    ({ plain }) => LABELLED.test(plain) || (REVIEWED.test(plain) && POLICY.test(plain) && !OTHER_MATTER.test(plain)),
  );
  const dated = best(
    about.flatMap((sentence) =>
      sentence.days.flatMap((day) => {
        const previous = sentence.days.findLast(({ end }) => end <= day.start);
        const lead = sentence.plain.slice(previous?.end ?? 0, day.start);
        const isNext = LABELLED.test(lead) && !/(?:last review|derniere revision)[^|.]*$/.test(lead);
        const isDue =
          (REVIEWED.test(lead) || /uiterlijk|tegen|voor/.test(lead)) &&
          !PAST.test(lead) &&
          !/(?:from|partir du|compter du|vanaf) $/.test(lead);
        return isNext || isDue ? [{ sentence, day, score: Number(isNext) }] : [];
      }),
    ),
  );
  const [repeated] = about.flatMap((sentence) => {
    const counted = sentence.periods.find((period) => EVERY.test(before(sentence, period)));
    const every = counted?.readings[0] ?? rhythmIn(sentence.plain);
    return every ? [{ sentence, every }] : [];
  });
  if (!dated && !repeated) return undefined;
  return {
    value: { on: dated?.day.readings[0] ?? null, every: repeated?.every ?? null },
    sentences: [...new Set([dated, repeated].flatMap((one) => one?.sentence ?? []))],
    doubt: dated && doubtOn(dated.day),
  };
}
