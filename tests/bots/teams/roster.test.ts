import { expect, test } from 'vitest';
import { GUESTS, PRIVATE } from '../../support/teams-api.ts';
import { MENTION, startInTeams } from '../../support/teams.ts';

test.each([
  ['a standard channel has its whole team, guest included', GUESTS, 'standard', false, true],
  ['a channel of no stated type is taken to have its team’s guest', GUESTS, undefined, false, true],
  ['a private channel has only its own members', PRIVATE, 'private', true, false],
  ['a private channel of no stated type does not open to its team', PRIVATE, undefined, false, false],
  ['a shared channel is never internal', PRIVATE, 'Shared', false, false],
])('%s', async (_, conversation, type, isInternal, hasColleague) => {
  const { nemo, message, transmit, idle } = await startInTeams();
  const sent = message(`${MENTION} help`, { conversation: `${conversation};messageid=1` });
  await transmit({ ...sent, channelData: { ...sent.channelData, channel: { id: conversation, type } } });
  await idle();
  const { teams } = nemo.chat.platforms;
  const place = { conversation, thread: '1', isDirect: false };
  expect([await teams.isInternal(place), await teams.isIn(place, '29:UFRENCH')]).toEqual([isInternal, hasColleague]);
});
