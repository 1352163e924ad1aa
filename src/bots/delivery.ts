import type { Target } from '../../cards/card.ts';
import type { Message } from '../../cards/texts/index.ts';
import type { Language, Translated } from '../base/language.ts';
import type { DocumentKind, Side } from '../documents/profile/kinds.ts';
import type { StoredDocument } from '../store/documents.ts';
import type { Asking, Found } from '../store/holdings/holdings.ts';
import type { Unpacked } from '../tools/skills/package.ts';
import type { Format } from '../workflows/exports/export.ts';
import type { Examples } from '../workflows/rule-book.ts';
import type { Place, PlatformName } from './platform.ts';

export interface Plan {
  kind: DocumentKind;
  parties: string[];
  side?: Side | undefined;
  book: string;
  title: Translated;
}

export interface Offer {
  document: StoredDocument;
  context: string;
  warnings: Message[];
  /** Its title is that of an HR policy, so that review is offered first. */
  isPolicy?: boolean;
  /** What one click confirms. */
  plan?: Plan;
  /** The review of an earlier draft in the same thread. */
  previous?: { id: string; name: string };
  /** For several files: the ids of their own cards. */
  parts?: string[];
}

export type Content =
  /** The offer until the review starts, and then the review. The page belongs to one version. */
  | { type: 'review'; offer: Offer; page: number; version: number }
  /** All of a turn's messages: what Nemo says, its tasks and approvals, and its files. */
  | { type: 'turn' }
  /** The offer to review an archive, which is held until someone asks for that, and then the grid. */
  | {
      type: 'batch';
      name: string;
      context: string;
      count: number;
      archive?: string;
      origin?: string | null;
      page: number;
    }
  | { type: 'grid'; actor: string }
  | { type: 'export'; format: Format; version: number; actor: string }
  /** An import that waits, under the delivery's id, for someone to confirm it. */
  | { type: 'rules' }
  /** A model's drafts for a rule, which wait for someone to check them. */
  | { type: 'examples'; rule: string; target: Target; drafts: Examples }
  | { type: 'data'; request: Omit<Asking, 'actor'>; found: Found }
  | ({ type: 'skill' } & Unpacked)
  /** Its secret is made when it is drawn, and so is stored nowhere. It leads to this path. */
  | { type: 'link'; path: string }
  /** How far the reading of a scan has come. The offer takes its place. */
  | { type: 'reading'; message: Message }
  | { type: 'notice'; message: Message; about?: string | undefined };

/** Whom something is shown to. */
export interface Audience {
  platform: PlatformName;
  place: Place;
  /** Who gets it in private if the place is not safe for it. */
  user: string;
}

/** Something that Nemo shows in a chat, and keeps up to date. */
export interface Delivery extends Audience {
  id: string;
  /** The id of the review or turn that it is about. A review takes the id of the card that offered it. */
  subject: string;
  language: Language;
  content: Content;
  /** The messages that stand, by key: the platform's id, a hash of the card, and when it was drawn. */
  posted: Record<string, { id: string; hash: string; at: number }>;
  /** The names of the files that were sent. */
  uploaded: string[];
}

/** Where things that follow a card go: its thread, or under the card itself if it stands alone. */
export function threadOf({
  subject,
  platform,
  place,
  posted,
}: Delivery): Pick<Delivery, 'subject' | 'platform' | 'place'> {
  return { subject, platform, place: { ...place, thread: place.thread ?? Object.values(posted)[0]?.id ?? null } };
}

const UNFETCHED = new Set(['file.no_graph', 'file.unseen', 'file.elsewhere', 'file.unreachable', 'file.sign_in']);

/** Whether it says that the platform would not hand over a file, which a page can then take in its stead. */
export function offersUpload({ content }: Delivery): boolean {
  return content.type === 'notice' && UNFETCHED.has(content.message.code);
}
