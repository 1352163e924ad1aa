import type { Definition } from '../../domain/definition.ts';
import type { Side } from '../../domain/document.ts';
import type { LawIndex } from '../../domain/law.ts';
import type { Caller, ModelRequirements } from '../../domain/model.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import type { RuleBook } from '../../domain/rule-book.ts';
import type { ReviewRouter } from '../../router/router.ts';
import type { Language } from '../../texts/language.ts';
import type { TrainedJudge } from '../learning/fitting.ts';
import type { Precedent } from '../learning/precedents.ts';
import type { StepSessionOptions } from './step-session.ts';

export interface PipelineInput {
  definition: Definition;
  reading: ParsedDocument;
  ruleBook: RuleBook;
  side?: Side | undefined;
  isSideAssumed?: boolean | undefined;
  language: Language;
  context: string;
  instruction: string;
  router: ReviewRouter;
  /** The judge and the precedents. Only the Compose step uses them. */
  learning: LearningSource;
  /** Without it, no statute can be checked. */
  law?: LawIndex;
  caller: Omit<Caller, 'agent'>;
  /** The agent that this runs under, outside a workflow. */
  agent?: { name: string; prompt: string; need: ModelRequirements };
  saved?: StepSessionOptions['saved'];
  onProgress?: StepSessionOptions['onProgress'];
}

export interface LearningSource {
  judge(): Promise<TrainedJudge>;
  /** Only those that a model may be shown for this review. */
  precedents(): Promise<Precedent[]>;
}
