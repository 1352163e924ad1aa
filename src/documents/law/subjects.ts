/**
 * What each article of Book 5 of the Civil Code is about, in everyday English. The embedding model knows little legal
 * Dutch or French, and does know this. A model wrote these lines. They serve only the search, and nobody is shown them.
 */
const BOOK_5 = `
1 What an obligation is: a legal bond by which a creditor can demand performance
2 A moral duty that cannot be enforced, and cannot be reclaimed once performed
3 Where obligations come from, and whether parties may depart from the rules of this book
4 What a contract is
5 Contracts formed by consent alone, by a formality, or by handing over a thing
6 Reciprocal contracts and one-sided contracts
7 Contracts for value and free of charge
8 Contracts whose gain or loss depends on chance
9 A framework agreement that sets principles for later orders
10 A standard contract drafted by one party, which the other cannot negotiate
11 A contract between a business and a consumer
12 A contract with more than two parties
13 The general rules apply to all contracts, beside the rules for special contracts
14 Everyone is free to contract or refuse, to choose a partner and to set the content
15 Parties are free to start, conduct and break off negotiations, in good faith
16 Information that parties must give each other during negotiations, before signing
17 Liability and compensation for wrongfully breaking off negotiations before a contract is signed
18 A contract is formed when an offer is accepted
19 When an offer binds, how long it stays open, and whether it can be changed or withdrawn
20 Accepting an offer, counter-offers, and whether silence is acceptance
21 When and where a contract is concluded, also by electronic means
22 A period after signing in which a party may change its mind and withdraw
23 When general terms and conditions apply, and what happens when both parties' terms conflict
24 A right of first refusal: the promise to give someone priority if one decides to sell
25 An option: the right to conclude a contract on agreed terms by one's own decision
26 Remedies when a right of first refusal or an option is breached by selling to someone else
27 The conditions for a valid contract: consent, capacity, object and cause
28 A contract needs no form, so a verbal agreement binds
29 Formalities that are required for validity, proof or effect against others
30 Electronic documents and signatures meet legal requirements of form, writing and signing
31 There is no contract where consent is lacking or the parties misunderstood each other completely
32 A clerical error, typo or miscalculation is corrected and does not void the contract
33 Consent is not valid if given through mistake, fraud, duress or abuse of circumstances
34 A party was mistaken about an essential quality of what it contracted for, and wants the contract annulled
35 A party was deliberately deceived by lies or concealment into signing
36 A party signed under threat, pressure or coercion
37 A party exploited the other's weak position to obtain clearly unbalanced terms
38 An imbalance in value or a bad price does not by itself void a contract
39 A sham contract that hides a secret agreement
40 Everyone can contract unless the law declares them incapable
41 Minors and protected persons cannot contract
42 A contract signed by an incapable person can be annulled
43 A minor can challenge a contract that disadvantages them
44 A minor who claimed to be an adult
45 Contracts of minors and protected persons for which the formalities were observed
46 The object of a contract: to do, not to do, to give or to guarantee something
47 The performance must be possible
48 Only things that can be traded may be the object of a contract
49 The performance or price must be determinable, and may be left to one party or a third party to set
50 A contract about future goods
51 A performance that is contrary to public policy or mandatory law
52 A clause that could not be negotiated and creates a clear imbalance between the parties is unfair and void
53 The cause: the decisive motives for contracting
54 A contract must have a cause
55 A contract is valid although its cause is not stated
56 A contract concluded for an illegal purpose
57 The grounds on which a contract is void
58 Absolute and relative nullity, and who may invoke each
59 How a contract is annulled: by a court, by agreement or by written notice
60 The time limit for seeking annulment of a contract
61 Confirming a voidable contract afterwards
62 Annulment works retroactively and leads to restitution
63 When only one clause or part is void, the remainder of the contract stays in force
64 The parties' real intention prevails over the literal wording
65 Guidelines for interpreting clauses to find what the parties intended
66 In case of doubt an unclear clause is interpreted against the party that drafted it or benefits from it
67 Which rules apply to a mixed contract
68 A court may reclassify a contract despite the label the parties gave it
69 A valid contract binds the parties like law
70 A contract can be changed or ended only by mutual consent, unless one party is allowed to do so alone
71 A contract also includes what law, good faith and custom imply
72 Obligations to use best efforts and obligations to achieve a result
73 Contracts must be performed in good faith, and rights must not be abused
74 Unforeseen changes such as sharply rising costs make performance excessively onerous: renegotiation or adjustment by the court
75 A contract of indefinite duration can be ended at any time with reasonable notice
76 A fixed-term contract cannot be ended early, and ends when its term expires
77 Extending a contract's term by agreement before it expires
78 A fixed-term contract is tacitly renewed when parties keep performing after it expires
79 When ownership passes to the buyer
80 When risk passes, and who bears it if the goods are destroyed before delivery
81 The duty to deliver the thing and look after it until then
82 When a breach of contract is attributable to the debtor
83 The remedies for breach of contract, and combining them
84 The right to demand actual performance of the contract
85 Having the work done by someone else at the expense of the party in breach
86 Full compensation of the damage caused by a breach of contract
87 Only damage that was foreseeable when the contract was concluded must be compensated
88 A penalty or lump sum agreed for breach or delay, which the court reduces if clearly unreasonable
89 Clauses that exclude or limit liability, and their limits for gross or intentional fault and bodily harm
90 The right to terminate for a serious breach, also before performance is due
91 Asking the court to terminate a contract for breach
92 Terminating under an express termination clause
93 Terminating for breach by written notice, at one's own risk and without a court
94 A wrongful or abusive termination without a court has no effect
95 The effects of termination for breach: retroactivity and returning what was received
96 Terminating only part of a contract
97 Reducing the price when performance is defective but not enough to terminate
98 The creditor may suspend its own performance
99 A party is released when performance becomes impossible through no fault of its own
100 The contract ends when performance becomes permanently impossible
101 From when a contract ends if performance is permanently impossible
102 The contract is suspended while performance is temporarily impossible
103 A contract binds only its parties, though others must recognise that it exists
104 Heirs and universal successors are bound by a contract
105 Rights that pass with a thing to its buyer
106 Promising that a third party will agree or perform, and being liable if it refuses
107 A clause for the benefit of a third party, who can enforce it without having signed
108 Revoking a benefit for a third party, or naming another beneficiary
109 A clause for a third party that has no effect
110 A creditor, such as a subcontractor, claims payment directly from its debtor's debtor
111 A third party that knowingly takes part in a breach of someone else's contract is liable
112 The ways in which a contract ends
113 A contract whose object has disappeared
114 Obligations and clauses that continue to apply after the contract has ended
115 When the rules on restitution apply
116 The right to get back what was performed
117 Good faith of the party that must give something back
118 The order in which parties give things back
119 Restitution in kind or in value
120 The thing to be returned is lost or damaged
121 Expenses made for a thing that must be returned
122 Returning fruits, interest and the value of use
123 Refusing restitution to a party that deliberately broke public policy
124 Restitution by minors and incapable persons
125 What a unilateral legal act is
126 The rules for unilateral acts and promises
127 Tort and quasi-contracts as sources of obligations
128 Voluntarily managing someone else's affairs without being asked
129 Which acts managing another's affairs covers
130 The duties of someone who manages another's affairs unasked
131 The liability of someone who manages another's affairs unasked
132 Reimbursing someone who looked after your affairs or property unasked
133 When a payment was not owed
134 Money that was paid by mistake, without being owed, must be paid back
135 Someone is enriched at another's expense without justification
136 Unjust enrichment cannot be claimed if another claim exists
137 The amount owed for unjust enrichment
138 The scope of the general rules on obligations
139 Conditions precedent and subsequent: an obligation depends on an uncertain future event
140 A condition about an event that is certain or has already happened
141 A condition that depends only on the debtor's will
142 Express and implied conditions
143 Interpreting a condition
144 A party prevents a condition from being fulfilled, or provokes it, by its own fault
145 Waiving a condition
146 The parties' rights while a condition is pending
147 The effects when a condition is fulfilled
148 The effects when a condition fails
149 An obligation that starts or ends at a future date
150 Express and implied time limits
151 When a time limit expires
152 The court sets the date when none is fixed
153 Waiving a term and paying early
154 The parties' rights before the due date
155 Debts fall due early when the debtor goes bankrupt or reduces security
156 An obligation with several performances that are all owed
157 An obligation with a choice between performances
158 An obligation with a substitute performance
159 A debt is divided among several debtors or creditors
160 When debtors are jointly and severally liable
161 The creditor can claim the whole debt from any one of the joint debtors
162 The defences of joint debtors
163 Notice or interruption against one joint debtor affects the others
164 A joint debtor who paid has recourse against the others for their shares
165 The death of a joint debtor
166 When a debt of several debtors is indivisible
167 The effects of an indivisible debt
168 Several debtors each liable for the whole, in solidum
169 The effects of liability in solidum
170 When several creditors can each claim the whole
171 Payment to one of several joint creditors
172 Sharing among joint creditors
173 The death of a joint creditor
174 Claims can be assigned, unless the law or a clause forbids it
175 Assigning future claims and invoices
176 Assigning part of a claim
177 Security and interest pass with an assigned claim
178 Assigning a disputed claim
179 An assignment of a claim binds the debtor once it is notified or acknowledged, and binds third parties
180 How an assignment is notified
181 The debtor's defences and payments after a claim is assigned
182 Set-off against the assignee of a claim
183 Assignment of wages
184 The assignor must hand over the documents of the claim
185 The assignor guarantees that the claim exists
186 Whether the assignor guarantees that the debtor can pay
187 Transferring a debt to a new debtor with the creditor's consent
188 The original debtor is released by a transfer of the debt
189 The defences of the new debtor
190 Security after a debt is transferred
191 Taking over a debt without the creditor's consent
192 An internal agreement to bear another's debt
193 Transferring a whole contract to another party, with or without the other side's consent
194 What payment is
195 Every payment presupposes a debt
196 Someone other than the debtor pays the debt
197 The conditions for a valid payment
198 To whom payment must be made, and payment to the wrong person
199 Paying despite a seizure of the claim
200 The creditor need not accept partial payment or something else
201 The court may grant a debtor in difficulty more time to pay, or instalments
202 The condition and quality in which a thing must be delivered
203 Where and when payment must be made
204 Who bears the costs of payment
205 A money debt stays at its nominal amount despite inflation
206 The kinds of interest
207 Interest on unpaid interest
208 A debtor with several debts chooses which one it pays
209 Which debt a payment settles when the debtor does not say
210 A partial payment goes to interest before the principal
211 The creditor refuses to accept payment or performance
212 Depositing money that the creditor refuses
213 Storing or selling goods that the creditor refuses to take
214 The creditor refuses another kind of performance
215 Other effects of the creditor's refusal to cooperate
216 The costs of the creditor's refusal
217 Whoever pays another's debt may take over the creditor's rights
218 Subrogation agreed by the creditor
219 Subrogation agreed by a debtor who borrows to pay
220 Subrogation by law for a guarantor or another who had to pay
221 The effect of subrogation against third parties
222 The claim and its security pass to the payer
223 Subrogation after a partial payment
224 The remedies for failing to perform an obligation
225 A failure is attributable when the debtor is at fault or answers for it
226 Force majeure: an unforeseeable and unavoidable event beyond the debtor's control prevents performance and excuses it
227 When the debtor is in default
228 A debtor in default cures it by offering to perform
229 The debtor is liable for the faults of subcontractors, staff and others it uses to perform
230 The debtor is liable for defective tools or equipment that it uses
231 A formal notice demanding performance is needed before any remedy for breach
232 Giving notice of default before the due date
233 When no notice of default is needed
234 Enforcing performance in kind through the court
235 The court authorises the creditor to have the obligation performed at the debtor's expense
236 A judgment takes the place of a deed that the debtor refuses to sign
237 The damage must be compensated in full
238 The injured party must take reasonable steps to limit its damage
239 A party may suspend its own performance as long as the other does not perform or pay
240 Interest owed for late payment of a sum of money
241 Interest on damages until they are assessed
242 A creditor exercises the rights that its debtor neglects
243 A creditor challenges acts by which its debtor fraudulently put assets out of reach
244 The ways in which an obligation is extinguished
245 Novation: replacing an obligation by a new one
246 Novation by a change of debtor
247 Security after novation
248 Naming someone to pay or to receive payment
249 Delegation: a third party undertakes to pay the creditor
250 The creditor forgives the debt
251 The effect of forgiving a debt on guarantors
252 A guarantor pays to be released
253 A creditor waives its right, which is not presumed
254 What set-off is: mutual debts cancel each other
255 When two parties owe each other money, the debts are set off automatically by law
256 Debts that cannot be set off
257 Extra time to pay does not prevent set-off
258 Set-off and guarantors
259 Set-off of debts payable in different places
260 Set-off where there are several debts
261 Set-off and the rights of third parties after seizure or insolvency
262 Paying without knowing of a set-off
263 Set-off or netting agreed by contract
264 Set-off ordered by the court
265 An obligation lapses when its object disappears
266 A specific thing is lost through force majeure
267 The thing is lost after the debtor was put in default
268 The same person becomes both creditor and debtor
269 The effects when creditor and debtor merge
270 Guarantors when creditor and debtor merge
`;

const SUBJECTS = new Map(
  BOOK_5.trim()
    .split('\n')
    .map((line) => [`civil-code/5.${line.split(' ', 1)[0]}`, line.slice(line.indexOf(' ') + 1)]),
);

export function subjectOf(act: string, article: string): string | undefined {
  return SUBJECTS.get(`${act}/${article}`);
}
