import type { Person } from '../base/person.ts';
import { searchOf, type ContractQuery } from '../domain/contract-query.ts';
import { XLSX, type Exported } from '../domain/document.ts';
import { sha256 } from '../base/hash.ts';
import type { AccessDeps } from '../reviews/access.ts';
import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { queryContracts } from './query.ts';
import { withQuotes } from './table.ts';

/** Every match of a query, as an Excel file. */
export async function exportContracts(
  deps: AccessDeps,
  person: Person,
  { language, ...query }: ContractQuery & { language: Language },
): Promise<Exported> {
  const result = await queryContracts(deps, person, query);
  const rows = await withQuotes(deps.store, result.rows);
  // The spreadsheet library is large, so it is loaded only when it is used.
  const { registerAsXlsx } = await import('./workbook.ts');
  const bytes = await registerAsXlsx({ ...result, rows }, searchOf(query), language);
  const details = { format: 'xlsx', entries: String(rows.length), sha256: sha256(bytes) };
  await deps.store.audit.append({
    type: 'contract.exported',
    actor: person.id,
    subject: 'register',
    version: 1,
    details,
  });
  return { name: `${translatorFor(language)('asking.title')} ${result.asOf}.xlsx`, type: XLSX, bytes };
}
