import { toBlockKit } from '../cards/block-kit.ts';
import { reviewCard } from '../cards/review.ts';
import { open } from '../src/cli/open.ts';
import { rankFindings } from '../src/domain/standing.ts';
import { drawn } from '../tests/support/picture.ts';

// Draws the Slack card of a stored review, as in the README. Needs Chromium.
// Usage: npm run bench -- bench/card-picture.ts REVIEW_ID OUT.png

const [id = '', path] = process.argv.slice(2);
await using nemo = await open();
const review = await nemo.gate.find(id);
const proposal = await nemo.store.reviews.proposal(review);
const result = proposal && { proposal, findings: rankFindings(proposal.rows) };
const card = reviewCard({
  card: id,
  review,
  result,
  page: 0,
  site: 'https://nemo.example.com',
  hasValidators: true,
  canShare: false,
});
await using page = await drawn(toBlockKit(card).blocks);
await page.screenshot({ path, fullPage: true });
