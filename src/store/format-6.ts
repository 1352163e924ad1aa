import type { Db } from 'mongodb';
import { type Amendment } from '../domain/amendment.ts';
import type { Finding } from '../domain/finding.ts';
import type { Passage } from '../domain/passage.ts';
import { placeWording } from '../domain/placement.ts';
import type { Proposal } from '../domain/proposal.ts';
import type { Review } from '../domain/review.ts';
import { isOpen } from '../domain/standing.ts';
import { HAS_REASON } from './calls.ts';
import { CONTRACT_INDEXES } from './contracts.ts';
import { Documents } from './documents.ts';
import type { Stored } from './records.ts';

/** The windows of a step that nobody resumes are kept this long. */
const WINDOWS_KEPT_S = 30 * 86_400;

/** Format 6 gives each finding amendments in place of one wording, and each review a history of its decisions. */
export async function toFormat6(db: Db): Promise<void> {
  await db.collection('calls').createIndex({ at: -1, model: 1 }, { partialFilterExpression: HAS_REASON });
  await db.collection('lawArticles').createIndex({ revision: 1, at: 1 });
  await db.collection('reminders').createIndex({ contract: 1 });
  await db.collection('windows').createIndex({ subject: 1 });
  await db.collection('windows').createIndex({ at: 1 }, { expireAfterSeconds: WINDOWS_KEPT_S });
  await db.collection('contracts').createIndexes(CONTRACT_INDEXES);
  await db.collection('contractImports').createIndex({ isDone: 1 });

  const reviews = db.collection<Stored<Review>>('reviews');
  const proposals = db.collection<{ _id: string; proposal: Proposal; audited?: Proposal }>('proposals');
  const documents = new Documents(db);
  for await (const { _id: id, document, version, stage, history } of reviews.find().batchSize(20)) {
    const { passages } = await documents.reading(document);
    const unmigrated = { _id: { $gt: `${id}/`, $lt: `${id}0` }, audited: { $exists: false } };
    // The audit log holds the hash of the proposal as it was, so that one is kept beside it.
    for await (const { _id, proposal } of proposals.find(unmigrated))
      if (proposal.rows.some((row) => !row.amendments))
        await proposals.updateOne({ _id }, { $set: { proposal: upgraded(proposal, passages), audited: proposal } });
    if ('by' in stage && !history) await reviews.updateOne({ _id: id }, { $set: { history: [{ ...stage, version }] } });
  }
  // A review that has not ended starts again, since its saved steps hold no amendments.
  await reviews.updateMany({ 'stage.step': { $exists: true } }, { $set: { 'stage.step': 'compose' } });
  // The knowledge bases take these in again, now with their parties and the reasons for what was accepted.
  await reviews.updateMany({ 'stage.state': 'validated', isShelved: true }, { $set: { isShelved: null } });

  for (const name of ['tasks', 'transcripts']) {
    const runs = db.collection<{ answer: { outcome: { proposal: Proposal } } }>(name);
    for await (const { _id, answer } of runs.find({ 'answer.outcome.type': 'table' }))
      await runs.updateOne({ _id }, { $set: { 'answer.outcome.proposal': upgraded(answer.outcome.proposal, []) } });
  }
  await db
    .collection('deliveries')
    .updateMany(
      { 'content.message.code': 'review.not_validated@hr-policy-review' },
      { $set: { 'content.message.code': 'review.not_validated@hr' } },
    );
}

function upgraded(proposal: Proposal, passages: Passage[]): Proposal {
  const rows = proposal.rows.map((row) => ({ ...row, amendments: row.amendments ?? amendmentsOf(row, passages) }));
  const risks = proposal.risks?.map((risk) => ({ ...risk, amendments: risk.amendments ?? [] }));
  return { ...proposal, rows, ...(risks && { risks }) };
}

/** They give the redline that the wording gave. Wording that it left out is switched off. */
function amendmentsOf(row: Finding, passages: Passage[]): Amendment[] {
  const by = row.edited?.suggestion;
  const isUndecided = row.status === 'needs_review' && !by && !row.placement;
  const off = row.placement === 'none' ? 'lawyer' : !isOpen(row) ? 'closed' : isUndecided ? 'undecided' : undefined;
  return placeWording(row.suggestion, row.placement ?? 'first', row, passages).map((draft) => {
    const quote = row.evidence.find(({ passage }) => passage === draft.passage);
    return {
      ...draft,
      before: quote?.quote ?? '',
      citation: quote?.citation ?? '',
      ...(off && { off }),
      ...(by && { by }),
    };
  });
}
