import { expect, onTestFinished, test } from 'vitest';
import { finding } from '../support/model.ts';
import { eventually, example } from '../support/nemo.ts';
import { BOT_TOKEN, SIGNING_SECRET, slackApi } from '../support/slack-api.ts';
import { wordsOf } from '../support/slack-limits.ts';
import { SURFACES } from '../support/surfaces.ts';

test('with HR in Teams and the lawyers in Slack, Hand to Legal reaches the lawyers and names them', async () => {
  const slack = await slackApi();
  onTestFinished(() => slack.close());
  const { say, see, press, open, submit, told } = await SURFACES.Teams({
    script: finding(),
    env: {
      SLACK_BOT_TOKEN: BOT_TOKEN,
      SLACK_SIGNING_SECRET: SIGNING_SECRET,
      SLACK_API_URL: `${slack.url}/api/`,
      NEMO_LAWYERS: 'ULAWYER',
      NEMO_HR: 'aad-UBUYER',
    },
  });
  await say('', { files: [example('telework-policy.en.md')] });
  await submit('UBUYER', await open('UBUYER', await see('Shall I check'), 'review.policy'), {});
  await press('UBUYER', await see('Waiting for HR'), 'review.hand');

  await eventually(async () => expect(await told('UBUYER')).toContain('Sent to Legal Counsel.'));
  await expect.poll(() => slack.messages.map(({ channel }) => channel)).toEqual(['DULAWYER']);
  expect(wordsOf(slack.messages[0].blocks)).toContain('Waiting for a lawyer');
});
