import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { letterRequest } from '../../agents/letter-request.ts';
import { NAMED_CONVERSATION_PREFIX } from '../../agents/view.ts';
import type { Person } from '../../base/person.ts';
import type { Services } from '../../bots/services.ts';
import { dayOf } from '../../domain/days.ts';
import { ReminderChoice } from '../../domain/reminder.ts';
import { answerableReminder, answerReminder, listReminders } from '../../register/reminders/answer.ts';
import { exportCalendar } from '../../register/reminders/calendar.ts';
import { formLetter, letterFor, type Letter } from '../../register/reminders/letter.ts';
import { ReminderJson, reminderJson } from '../../register/reminders/view.ts';
import { Language } from '../../texts/language.ts';
import { download } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'jobs' | 'site' | 'router' | 'directory' | 'dialogue'>;

export function reminderRoutes(deps: Deps, fallback: Language): Route[] {
  const today = (): string => dayOf(new Date());
  const letterOf = async (person: Person, id: string): Promise<Letter> =>
    letterFor(deps.store, await answerableReminder(deps, person, id, today()), today());
  return [
    route({
      method: 'get',
      path: '/reminders',
      summary: 'List the reminders of coming or unknown deadlines that you may answer',
      answer: z.object({ reminders: z.array(ReminderJson) }),
      handle: async ({ person }) => ({ reminders: (await listReminders(deps, person, today())).map(reminderJson) }),
    }),
    route({
      method: 'get',
      path: '/reminders/calendar',
      summary: 'Get the coming deadlines as an iCalendar file',
      query: z.object({ contract: z.string().optional(), language: Language.default(fallback) }),
      handle: async ({ person, query }) => download(await exportCalendar(deps, person, { ...query, now: new Date() })),
    }),
    route({
      method: 'post',
      path: '/reminders/{id}/answer',
      summary: 'Let it renew, be reminded again, record a notice, or take an answer back',
      body: ReminderChoice,
      answer: ReminderJson,
      handle: async ({ person, params, body }) =>
        reminderJson(await answerReminder(deps, person, params.id, body, today())),
    }),
    route({
      method: 'post',
      path: '/reminders/{id}/draft',
      summary: 'Have Writer draft the letter, as a turn: 409 with no model',
      body: z.object({ language: Language.default(fallback).describe('The language of Writer’s remarks') }),
      answer: z.object({ id: z.string(), conversation: z.string() }),
      location: ({ id }) => `/turns/${id}`,
      async handle({ person, params, body: { language } }) {
        const name = randomUUID();
        const conversation = { id: NAMED_CONVERSATION_PREFIX + name, channel: null };
        const request = await letterRequest(deps, await letterOf(person, params.id), {
          conversation,
          person,
          language,
        });
        await answerReminder(deps, person, params.id, { choice: 'draft' }, today());
        return { id: (await deps.dialogue.say(request, deps.directory)).id, conversation: name };
      },
    }),
    route({
      method: 'get',
      path: '/reminders/{id}/letter',
      summary: 'Get the form letter, a Word file that needs no model',
      handle: async ({ person, params }) => download(await formLetter(await letterOf(person, params.id))),
    }),
  ];
}
