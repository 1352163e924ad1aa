import type { Block, Field, Form, Target } from '../src/domain/card.ts';
import { termLabel, termText } from '../src/domain/contract-term-text.ts';
import type { ContractTermName, Schedule } from '../src/domain/contract-terms.ts';
import { LONGEST_NAME, type Contract } from '../src/domain/contract.ts';
import { LONGEST_FIELD } from '../src/domain/finding.ts';
import { translateMessage, translatorFor, type Say } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { quotesOf, warningsOf } from './findings.ts';
import { firstPage } from './pages.ts';
import { choice, formOf } from './settings/lists.ts';

type Options = [value: string, label: string][];

/** The first of `kinds` is the one that Nemo proposes. */
export function addForm(target: Target, kinds: Options, say: Say): Form {
  const fields = [choice('as', say('entry.add_what'), kinds), roleField(['auto', 'lawyer', 'hr'], say)];
  return formOf(say, say('entry.add'), 'contract.add', target, fields);
}

export function signForm(target: Target, copies: Options, say: Say): Form {
  const form = formOf(say, say('entry.sign'), 'contract.sign', target, [
    choice('copy', say('entry.signed_copy'), copies),
  ]);
  return { ...form, intro: [{ type: 'text', text: say('entry.sign_intro') }] };
}

/** Corrects a value under its quote, or answers the question that asks for it. */
export function termForm(
  target: Target,
  { terms }: Contract,
  { questions }: Schedule,
  name: ContractTermName,
  language: Language,
): Form {
  const say = translatorFor(language);
  const [term, label] = [terms[name], termLabel(name, language)];
  const asked = questions.filter((question) => question.term === name);
  const intro = [
    ...asked.map(({ text }): Block => ({ type: 'text', text: translateMessage(language, text) })),
    ...quotesOf(term?.evidence ?? []),
    ...warningsOf(term?.doubt ? [term.doubt] : [], language),
  ];
  const line = { type: 'text', maxLength: LONGEST_FIELD, isOneLine: true, optional: true } as const;
  const fields: Field[] = [
    term
      ? {
          ...line,
          name: 'text',
          label: say('entry.value', { term: label }),
          value: termText(name, term.value, language),
        }
      : { ...line, name: 'text', label, optional: false },
    { ...line, name: 'evidence', label: say('entry.quote') },
  ];
  const form = formOf(say, label, `contract.correct.${name}`, target, fields);
  return { ...form, submit: say('entry.confirm'), intro: firstPage(intro, say) };
}

export function entryForm(target: Target, { counterparty, owner, validator }: Contract, say: Say): Form {
  const line = { type: 'text', maxLength: LONGEST_NAME, isOneLine: true, optional: true } as const;
  const form = formOf(say, say('entry.edit_title'), 'contract.edit', target, [
    { ...line, name: 'counterparty', label: say('entry.counterparty'), value: counterparty?.name ?? '' },
    { ...line, name: 'owner', label: say('entry.new_owner', { name: owner.name || say('entry.unknown') }) },
    { ...roleField(['lawyer', 'hr'], say), value: validator },
  ]);
  return { ...form, submit: say('entry.confirm') };
}

function roleField(roles: ('auto' | 'lawyer' | 'hr')[], say: Say): Field {
  return choice(
    'role',
    say('entry.role'),
    roles.map((role) => [role, say(`entry.role.${role}`)]),
  );
}
