import { shortenAtWord } from '../../base/text.ts';
import { SourceCheck, type SourceCheckResult } from '../../documents/sources/check.ts';
import type { DraftAmendment } from '../../domain/amendment.ts';
import type { Bound } from '../../domain/bound.ts';
import { Severity } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import type { StepChange } from '../../domain/proposal.ts';
import type { ChecklistAnswer, DraftFinding, ModelVerdict, Risk, RuleSummary } from '../../domain/step-output.ts';
import { translatorFor, type Say } from '../../texts/index.ts';
import { checkedAmendments, type AmendmentFault } from './amendment-checker.ts';
import { compareCited, compareReferenced, disagrees, type FigureReference } from './bounds.ts';
import { isUnstated, resolveChecklist, statusFrom } from './checklist.ts';
import type { StepSession } from './step-session.ts';
import { sourcesOf } from './table.ts';

const LONGEST_TEXT = 1500;
const LONGEST_TITLE = 100;
const MOST_PASSAGES = 8;

/** `elements` is there when the model was asked for them. */
type AnsweredVerdict = ModelVerdict & { elements?: ChecklistAnswer[] | undefined; amendments?: DraftAmendment[] };

/** What Compose alone knows: the rules' preferred wording, and the precedents that no wording may borrow from. */
interface Drafting {
  ownTexts: string[];
  leaksPrecedent: (wording: string) => boolean;
}

type Fault =
  | 'unknown_passage'
  | 'unverified_source'
  | 'no_evidence'
  | 'not_absent'
  | 'unknown_figure'
  | 'figure_disagrees'
  | 'risk_dropped'
  | AmendmentFault;

/** Checks a model's answer against the document. Everything that a model wrote passes here to get into a finding. */
export class FindingChecker {
  readonly corrections: StepChange[] = [];
  readonly #session: StepSession;
  readonly #sources: SourceCheck;
  readonly #say: Say;
  readonly #context: string;
  readonly #drafting: Drafting;

  /** `context` is the requester's own account of the deal, which may be quoted back. */
  constructor(
    session: StepSession,
    context: string,
    drafting: Drafting = { ownTexts: [], leaksPrecedent: () => false },
  ) {
    this.#drafting = drafting;
    this.#context = context;
    this.#session = session;
    this.#sources = new SourceCheck(session.passages, session.language, session.options.law);
    this.#say = translatorFor(session.language);
  }

  /** A rule's row, from what the model said of it in each part of the document that it was shown. */
  finding(
    ruleSummary: RuleSummary & Pick<DraftFinding, 'figure' | 'elements' | 'amendments'>,
    answers: { verdict: AnsweredVerdict; shown: Passage[] }[],
  ): DraftFinding {
    const ticks = answers.map(({ verdict, shown }) => ({ ticks: verdict.elements ?? [], shown }));
    const isTicked = ruleSummary.checklist && answers.some(({ verdict }) => verdict.elements);
    const isFaulted = answers.some(({ verdict }) => verdict.status === 'non_compliant');
    const elements = isTicked ? resolveChecklist(ruleSummary, ticks, isFaulted) : undefined;
    const verdicts = answers.map(({ verdict, shown }) => this.#verdict(ruleSummary, verdict, shown));
    const row: DraftFinding = { ...ruleSummary, ...this.#merged(verdicts, !!elements) };
    if (elements) {
      row.elements = elements;
      row.status = statusFrom(elements, row.status, row.passages.length > 0);
      row.passages = [...new Set([...row.passages, ...elements.flatMap(({ passages }) => passages)])];
    }
    const amendments = this.#amendmentsOf(row, answers);
    if (amendments.length > 0 || row.amendments) row.amendments = amendments;
    // What is missing may stand on a page that nobody saw.
    const restsOnAbsence = row.status === 'non_applicable' || elements?.some(isUnstated);
    if (restsOnAbsence && this.#session.hasUnreadParts)
      return { ...row, status: 'needs_review', reason: this.#say('note.unread') };
    const isDoubtful = row.conflict.length > 0 && row.status !== 'non_compliant';
    return this.#enforceFigure(isDoubtful ? { ...row, status: 'needs_review' } : row);
  }

  /** A risk that no rule covers. With no evidence, or with a source that is not there, it is left out, and the log says so. */
  risk({ title, ...answered }: Risk, shown: Passage[]): Risk | null {
    const passages = shown.map(({ id }) => id).filter((id) => withoutBrackets(answered.passages).includes(id));
    const [name, reason] = [shortenAtWord(title, LONGEST_TITLE), answered.reason].map((text) =>
      this.#check(text, null, [], passages),
    );
    const isGrounded = passages.length > 0 && passages.length === new Set(withoutBrackets(answered.passages)).size;
    if (!name?.text || !reason || !isGrounded || name.removed.length + reason.removed.length > 0) {
      this.#fault(null, 'risk_dropped');
      return null;
    }
    const all = [...new Set([...passages.slice(0, MOST_PASSAGES), ...name.quoted, ...reason.quoted])];
    return {
      ...answered,
      title: name.text.replace(/ ?\[p\d+\]/g, ''),
      reason: reason.text,
      passages: all,
      amendments: this.amendments(answered.amendments, shown, null),
    };
  }

  /** Adds to Compose's row the figure that it pointed at. Of several, the one that fails counts. */
  figure(row: DraftFinding, bound: Bound, pointed: { pointer: FigureReference; shown: Passage[] }[]): DraftFinding {
    const all = pointed.flatMap(({ pointer, shown }) => compareReferenced(pointer, bound, shown));
    if (all.includes(null)) {
      this.#fault(row.rule, 'unknown_figure');
      return { ...row, status: 'needs_review' };
    }
    const cited =
      row.status === 'compliant' ? this.#session.passages.filter(({ id }) => row.passages.includes(id)) : [];
    const figure = all.find((one) => one?.result !== 'meets') ?? all[0] ?? compareCited(cited, bound);
    return figure ? this.#enforceFigure({ ...row, figure }) : row;
  }

  /** Checks the status against the figure's comparison. It runs in every step, so that no model can overrule it. */
  #enforceFigure(row: DraftFinding): DraftFinding {
    if (!row.figure) return row;
    const isAtOdds = row.status === 'non_applicable' || disagrees(row.figure, row.status);
    if (isAtOdds) this.#fault(row.rule, 'figure_disagrees');
    return {
      ...row,
      passages: [...new Set([...row.passages, row.figure.passage])],
      status: isAtOdds ? 'needs_review' : row.status,
    };
  }

  /** A remark on a row. The passages that it quotes from must join the row's evidence. */
  remark(raw: string, row: DraftFinding): SourceCheckResult {
    return this.#check(raw, row.rule, sourcesOf(row), row.passages);
  }

  remarkOnRisk(raw: string, { passages }: Risk): SourceCheckResult {
    return this.#check(raw, null, [], passages);
  }

  /** A line of the summary. If it quotes from a sentence that no row shows, that sentence follows in full. */
  summaryLine(raw: string, rows: DraftFinding[], risks: Risk[]): string {
    const { text, quoted } = this.#check(
      raw,
      null,
      rows.flatMap(sourcesOf),
      [...rows, ...risks].flatMap(({ passages }) => passages),
    );
    const sentences = this.#session.passages.filter(({ id }) => quoted.includes(id));
    return [text, ...sentences.map((passage) => `[${passage.id}] “${passage.text}”`)].join(' ');
  }

  /** `earlier` are those that an earlier step checked, whose statutes need no second look. */
  amendments(
    answered: DraftAmendment[],
    shown: Passage[],
    row: RuleSummary | null,
    earlier: DraftAmendment[] = [],
  ): DraftAmendment[] {
    const { ownTexts, leaksPrecedent } = this.#drafting;
    const vouched = earlier.filter(({ statutes }) => !statutes).map(({ text }) => text);
    const known = [...(row ? sourcesOf(row) : []), ...ownTexts, ...vouched, this.#context];
    const onFault = (fault: Fault): void => this.#fault(row?.rule ?? null, fault);
    return checkedAmendments(answered, { check: this.#sources, shown, known, leaksPrecedent, onFault });
  }

  /**
   * Each part of the document brings the amendments to its own passages, and only one brings new clauses. An answer
   * that gives none for a finding that stays open leaves the earlier ones, unless it says that they were wrong.
   */
  #amendmentsOf(
    row: DraftFinding,
    answers: { verdict: AnsweredVerdict & { kind?: string }; shown: Passage[] }[],
  ): DraftAmendment[] {
    const { amendments: earlier = [], status } = row;
    const given = answers
      .filter(({ verdict }) => verdict.amendments?.length || verdict.kind === 'wrong_amendment')
      .filter(
        ({ verdict }) => verdict.status !== 'non_applicable' || answers.length === 1 || status === 'non_applicable',
      );
    if (given.length === 0)
      return status === 'compliant' || (status === 'non_applicable' && !row.required) ? [] : earlier;
    const each = given.map(({ verdict, shown }) => this.amendments(verdict.amendments ?? [], shown, row, earlier));
    const clauses = each.map((some) => some.filter(({ passage }) => !passage)).find(({ length }) => length > 0) ?? [];
    const unseen = earlier.filter(
      ({ passage }) => passage && !given.some(({ shown }) => shown.some(({ id }) => id === passage)),
    );
    // Windows overlap, so two may amend one passage.
    const targeted = each.flatMap((some, index) =>
      some.filter(
        ({ passage }) =>
          passage &&
          !each
            .slice(0, index)
            .flat()
            .some((other) => other.passage === passage),
      ),
    );
    return [...unseen, ...targeted, ...clauses];
  }

  log(rule: string | null, kind: string, detail: string): void {
    const isLogged = this.corrections.some((one) => one.rule === rule && one.kind === kind && one.detail === detail);
    if (!isLogged) this.corrections.push({ step: this.#session.step, rule, kind, detail });
  }

  #verdict(
    ruleSummary: RuleSummary,
    { status, severity, elements = [], ...answered }: AnsweredVerdict,
    shown: Passage[],
  ): ModelVerdict {
    const seen = new Set(shown.map(({ id }) => id));
    const cited = withoutBrackets([...answered.conflict, ...answered.passages]);
    const known = cited.filter((id) => seen.has(id)).slice(0, MOST_PASSAGES);
    const { text, removed, quoted } = this.#check(answered.reason, ruleSummary.rule, sourcesOf(ruleSummary), known);

    const isInvented = cited.some((id) => !seen.has(id)) || removed.includes('passage');
    const hasEvidence = known.length > 0 || elements.some(({ passages }) => passages.length > 0);
    const isUnsupported = !hasEvidence && (status === 'compliant' || status === 'non_compliant');
    if (isInvented) this.#fault(ruleSummary.rule, 'unknown_passage');
    else if (isUnsupported) this.#fault(ruleSummary.rule, 'no_evidence');
    const isCitedYetAbsent = known.length > 0 && status === 'non_applicable';
    if (isCitedYetAbsent) this.#fault(ruleSummary.rule, 'not_absent');
    // A verdict that misquotes the document may rest on the misquote.
    const isSound = !isInvented && !isUnsupported && !isCitedYetAbsent && !removed.includes('quote');
    const passages = [...new Set([...known, ...quoted])];
    const conflict = withoutBrackets(answered.conflict).filter((id) => known.includes(id));
    return {
      status: isSound ? status : 'needs_review',
      severity,
      passages,
      conflict: conflict.length > 1 ? conflict : [],
      reason: text,
    };
  }

  /**
   * Merges the verdicts on each part of the document. A clause is absent only if no part has it. Parts that disagree
   * leave the finding to the lawyer, unless the rule has a checklist to settle it.
   */
  #merged(verdicts: ModelVerdict[], hasChecklist: boolean): ModelVerdict {
    const present = verdicts.filter(({ status }) => status !== 'non_applicable');
    const byStatus = [...Map.groupBy(present, ({ status }) => status).values()].flatMap((same) => same.slice(0, 1));
    const [first = verdicts[0], second] = byStatus;
    if (!first) throw new Error('A row needs at least one verdict.');
    if (present.length <= 1) return first;

    const reasons = byStatus.map(({ reason }) => reason);
    const needed = [...byStatus.flatMap(({ passages }) => passages), ...present.flatMap(({ conflict }) => conflict)];
    const all = [...new Set([...needed, ...present.flatMap(({ passages }) => passages)])];
    const isDoubted = present.some(({ status }) => status === 'needs_review');
    const isAtOdds = !!second && !hasChecklist;
    const worst = present.some(({ status }) => status === 'non_compliant') ? 'non_compliant' : first.status;
    return {
      status: isAtOdds || isDoubted ? 'needs_review' : worst,
      conflict: [
        ...new Set([
          ...present.flatMap(({ conflict }) => conflict),
          ...(isAtOdds ? byStatus.flatMap(({ passages }) => passages.slice(0, 1)) : []),
        ]),
      ],
      severity: Severity.options.find((level) => present.some(({ severity }) => severity === level)) ?? first.severity,
      passages: all.slice(0, Math.max(needed.length, MOST_PASSAGES)),
      reason: [...(isAtOdds ? [this.#say('note.conflict')] : []), ...reasons].join(' '),
    };
  }

  #check(raw: string, rule: string | null, sources: string[], shown: string[]): SourceCheckResult {
    // Cut first: cutting a checked text could turn "clause 12" into "clause 1".
    const text = shortenAtWord(raw, LONGEST_TEXT);
    const checked = this.#sources.check(text, [...sources, this.#context], shown);
    if (
      checked.removed.some((removal) => removal !== 'passage') ||
      checked.faults.some(({ kind }) => kind === 'figure')
    )
      this.#fault(rule, 'unverified_source');
    if (checked.removed.includes('passage')) this.#fault(rule, 'unknown_passage');
    return checked;
  }

  /** The log says what kind of thing was removed, never the thing: people read the log too. */
  #fault(rule: string | null, fault: Fault): void {
    this.log(rule, fault, this.#say(`correction.${fault}`));
  }
}

function withoutBrackets(ids: string[]): string[] {
  return [...new Set(ids.map((id) => id.replace(/^\[(p\d+)\]$/, '$1')))];
}
