import { isOn, wordingOf, type Amendment } from '../../domain/amendment.ts';
import { NoteField, type EarlierDecision, type LapseCause, type NewReading } from '../../domain/carried.ts';
import { formValueOf, type Finding } from '../../domain/finding.ts';
import { isOpen, standingOf } from '../../domain/standing.ts';
import { followingStatus, withAmendments } from '../amendments/amendments.ts';
import { anchoredAmendments, anchoredEvidence, beside, isLawyers, type Carrying } from './anchors.ts';

/** Joins what a lawyer did on one finding with the new reading of its rule. */

export function hasLawyersWork({ edited, earlier, amendments }: Finding): boolean {
  return !!edited || !!earlier || amendments.some(isLawyers);
}

/** `reading` is null for a finding that no rule stands behind, which no model reads again. */
export function carryFinding(old: Finding, reading: Finding | null, isRuleChanged: boolean, by: Carrying): Finding {
  const cause = isRuleChanged ? 'rule' : lapseOf(old, reading, by);
  const finding = cause ? reopened(old, reading, cause, by) : upheld(old, reading, by);
  const followed = followingStatus(withAmendments(finding, finding.amendments));
  // A lawyer may have switched on a model's amendment while its finding was undecided.
  const isChosen = !cause && isAmended(old) && standingOf(finding) === standingOf(old);
  return { ...followed, ...(isChosen && { amendments: finding.amendments }), folded: false };
}

function lapseOf(old: Finding, reading: Finding | null, carrying: Carrying): LapseCause | null {
  const { changes } = carrying;
  const own = isAmended(old) ? old.amendments.filter(isOn) : [];
  const ids = [...old.evidence, ...own].flatMap(({ passage }) => passage ?? []);
  if (ids.some((id) => changes.isAltered(id))) return 'changed';
  const unseen = unseenBy(old, carrying);
  const isCited = reading?.evidence.some(({ passage }) => unseen.includes(passage));
  const isAdopted = anchoredAmendments(own, carrying).some(({ off }) => off === 'adopted');
  return isCited || isAdopted || ids.some((id) => changes.isQualified(id)) ? 'new_passage' : null;
}

/** The passages that came into the contract after the decision, in this draft or in one between. */
function unseenBy({ carried }: Finding, { changes }: Carrying): string[] {
  const before = carried?.unseen.flatMap((id) => changes.unchanged(id) ?? []) ?? [];
  return [...before, ...changes.added].map(({ id }) => id);
}

function upheld(old: Finding, reading: Finding | null, carrying: Carrying): Finding {
  const { edited, earlier } = old;
  const kept = anchoredFinding(old, carrying);
  const document = old.carried?.document ?? carrying.document;
  const carried = edited && document !== null && { carried: { document, unseen: unseenBy(old, carrying) } };
  if (!reading) return { ...kept, ...carried };

  // Their reason, acceptance or wording would make no sense under another status, so it keeps the one that they saw.
  const isDecided = !!(edited?.status ?? edited?.reason ?? old.accepted) || old.amendments.some(isSent);
  const isOverruled = (isDecided || isPassedAgain(old, reading)) && statusOf(reading) !== statusOf(old);
  const { title, requirement, source, basis = null } = reading;
  const base = isOverruled ? { ...kept, title, requirement, source, basis } : reading;
  const written = NoteField.options.filter((field) => edited?.[field]).map((field) => [field, kept[field]]);
  const finding: Finding = {
    ...(edited?.status || edited?.evidence ? withoutChecklist(base) : base),
    ...(Object.fromEntries(written) as Partial<Finding>),
    ...(isAmended(old) && { amendments: kept.amendments, ...(old.placement && { placement: old.placement }) }),
    ...(!isAmended(old) && !isOverruled && { amendments: beside(kept.amendments.filter(isLawyers), base.amendments) }),
    ...(edited && { edited }),
    ...(earlier && { earlier }),
    ...carried,
  };
  const isSettled = !isOpen(old) && isDecided;
  const citations = reading.evidence
    .filter(({ passage }) => !(isSettled ? kept : finding).evidence.some((one) => one.passage === passage))
    .map(({ citation }) => citation);
  const isReweighed = isOpen(reading) && reading.severity !== finding.severity;
  return withNewReading(finding, {
    ...(isOverruled && { status: statusOf(reading) }),
    ...(isReweighed && { severity: reading.severity }),
    ...((isOverruled || isReweighed) && { reason: reading.reason }),
    ...(isOpen(reading) && citations.length > 0 && { citations: [...new Set(citations)] }),
    ...wordingLeftOut(finding, reading),
  });
}

function reopened(old: Finding, reading: Finding | null, cause: LapseCause, carrying: Carrying): Finding {
  const { edited = {} } = old;
  const { accepted: _, comment: __, edited: ___, ...kept } = anchoredFinding(old, carrying);
  const own = reading ? kept.amendments.filter(isLawyers) : kept.amendments;
  // Without a new reading, the lawyer's description is all there is of the finding.
  const staying = reading ? (cause === 'rule' ? [] : ['title']) : ['title', 'severity', 'reason'];
  const signed = Object.entries(edited).filter(([field]) => staying.includes(field));
  const decision = { document: old.carried?.document ?? carrying.document ?? '', cause };
  const notes = notesOf(old, staying, carrying);
  const earlier = [...(old.earlier ?? []), ...(old.edited ? [{ ...decision, notes }] : [])];
  const remembered = {
    ...(signed.length > 0 && { edited: Object.fromEntries(signed) }),
    ...(earlier.length > 0 && { earlier }),
  };
  const undecided = { status: 'needs_review', missing: false } as const;
  if (!reading) return { ...withoutChecklist(kept), ...undecided, ...remembered };

  const isAdopted = own.length > 0 && own.every(({ off, text }) => off === (text ? 'adopted' : 'gone'));
  const isDoubted = isPassedAgain(old, reading) && !isAdopted;
  const finding = {
    ...(isDoubted ? { ...withoutChecklist(reading), ...undecided } : reading),
    ...(staying.includes('title') && edited.title && { title: old.title }),
    amendments: beside(own, reading.amendments),
    ...remembered,
  };
  return withNewReading(finding, {
    ...(isDoubted && { status: statusOf(reading) }),
    ...wordingLeftOut(finding, reading),
  });
}

/** A fault that only a lawyer saw is not resolved because a model passes it once more. */
function isPassedAgain(old: Finding, reading: Finding): boolean {
  return !!(old.edited?.status ?? old.newReading?.status) && isOpen(old) && !isOpen(reading);
}

/** What the lawyer wrote that no longer stands in the finding, and the text that they wrote it about. */
function notesOf(old: Finding, staying: string[], { changes }: Carrying): EarlierDecision['notes'] {
  const quotes = old.evidence.map(({ quote }) => quote).join(' ');
  const isRewritten = old.evidence.some(({ passage }) => !changes.unchanged(passage));
  return NoteField.options.flatMap((field) => {
    const by = old.edited?.[field];
    const value = field === 'evidence' ? quotes : formValueOf(old, field);
    const isNoted = by ? !staying.includes(field) : field === 'evidence' && isRewritten;
    return isNoted && value ? { field, value, ...(by && field !== 'evidence' && { by }) } : [];
  });
}

/** The finding as it was, in the later draft's passages and numbers. */
function anchoredFinding(old: Finding, carrying: Carrying): Finding {
  const { newReading: _, carried: __, ...finding } = old;
  if (carrying.document === null) return finding;
  const { figure: _figure, ...rest } = withoutChecklist(finding);
  const renumbered = new Map(old.evidence.map((one) => [one.citation, anchoredEvidence([one], carrying)[0]?.citation]));
  const recite = (cited: string): string => renumbered.get(cited) ?? cited;
  return {
    ...rest,
    reason: old.edited?.reason ? old.reason : old.reason.replace(/(?<=\[|; )[^[\];]+(?=[\];])/g, recite),
    evidence: anchoredEvidence(old.evidence, carrying),
    amendments: anchoredAmendments(old.amendments, carrying),
  };
}

/** A model's checklist and a judge's opinion belong to their own verdict. */
function withoutChecklist(row: Finding): Finding {
  const { elements: _, conflict: __, confidence: _sure, dissent: _other, ...rest } = row;
  return rest;
}

function wordingLeftOut(finding: Finding, reading: Finding): NewReading {
  const left = reading.amendments.filter(({ text }) => !finding.amendments.some((one) => one.text === text));
  const suggestion = isOpen(finding) && isOpen(reading) ? wordingOf(left) : '';
  return suggestion ? { suggestion } : {};
}

function withNewReading(finding: Finding, newReading: NewReading): Finding {
  return Object.keys(newReading).length > 0 ? { ...finding, newReading } : finding;
}

function statusOf({ status, missing }: Finding): NonNullable<NewReading['status']> {
  return missing ? 'missing' : status;
}

function isAmended({ edited }: Finding): boolean {
  return !!(edited?.amendments ?? edited?.suggestion ?? edited?.placement);
}

function isSent(amendment: Amendment): boolean {
  return isOn(amendment) && isLawyers(amendment);
}
