import type { Language } from '../../texts/language.ts';

/**
 * Terms of art in French, Dutch and English, by which a question finds a text in another language, or in older or newer
 * words. Each is the start of a word, without accents. A model compiled them from the headings of the starter set's subjects.
 */
const TERMS = `
obligation naturelle | natuurlijke verbintenis | natural obligation
contrat-cadre, contrat cadre | raamcontract, raamovereenkomst, kaderovereenkomst | framework agreement, master agreement
contrat d'adhesion | toetredingscontract, standaardovereenkomst, standaardcontract | adhesion, standard form
consommateur | consument | consumer
negoci, pourparler | onderhandel | negotiat, talks
precontractuel | precontractuel | pre-contractual, precontractual
devoir d'information, obligation d'information | informatieplicht, mededelingsplicht | duty to inform, duty to disclose, disclosure
offre, devis | aanbod, offerte | offer, quotation
acceptation | aanvaarding | acceptance
silence | stilzwijgen | silence
retractation, delai de reflexion | herroepingsrecht, bedenktijd | right of withdrawal, cooling-off
revo, retirer | herroep, intrek | revok, revoc, withdraw
conditions generales | algemene voorwaarden | general terms, terms and conditions, standard terms, t&c, battle of forms
pacte de preference, preemption | voorkeurscontract, voorkeurrecht, voorkoop | first refusal, pre-emption
option | optie | option
consensu, verbal | consensu, mondeling | consensual, oral
ecrit | geschrift, schriftelijk | in writing, written
signature | handtekening | signature
electronique | elektronisch | electronic
consentement | toestemming | consent
erreur, coquille | dwaling, vergissing, tikfout | mistake, error, typo
dol , dolosi, tromp | bedrog | fraud, deceit, misrepresent
violence, menace | geweld, dwang, bedreig | duress, threat
abus de circonstances, lesion qualifiee | misbruik van omstandigheden, gekwalificeerde benadeling | undue influence, abuse of circumstances
lesion | benadeling | lesion
simulation, contre-lettre | veinzing, tegenbrief, simulatie | sham, simulation, side letter
incapa, capacite | bekwaam | capacity, incapa
mineur | minderjarig | minor
determinable | bepaalbaar | determinable
ordre public | openbare orde | public policy, public order
imperati | dwingend | mandatory
clause abusive, clauses abusives, desequilibre | onrechtmatig beding, onrechtmatige beding, onevenwicht | unfair term, unfair clause, imbalance
nullite, nul , nulle , annulation | nietig, vernietig | void, nullity, annul, set aside
partiel, divisibilite | gedeeltelijk, deelbaarheid | partial, severab
prescri | verjaring, verjaar | limitation period, time-barred, time bar
confirmation | bevestiging, bekrachtig | confirmation, ratif
interpret, ambigu | interpret, uitleg, uitgelegd, dubbelzinnig | interpret, construe, ambigu, contra proferentem
qualification | kwalificatie | characteris, reclassif
unilateral, seul | eenzijdig, alleen | unilateral, alone, on its own
modifi | wijzig | amend, change, modif, variation
resili, preavis | opzeg | terminat, notice period
obligation de moyen, obligation de resultat | inspanningsverbintenis, resultaatsverbintenis, middelenverbintenis | best efforts, best-efforts, best endeavours, obligation of result
bonne foi | goede trouw | good faith
abus de droit | rechtsmisbruik | abuse of right
imprevision, changement de circonstances | verandering van omstandigheden, imprevisie | hardship, change of circumstances
renegoci | heronderhandel, opnieuw te onderhandelen | renegotiat
duree indeterminee | onbepaalde duur, onbepaalde tijd | indefinite, open-ended
duree determinee | bepaalde duur, bepaalde tijd | fixed term, fixed-term
prorog | verleng | extension
renouvel, reconduction | vernieuwing, hernieuw, stilzwijgende verlenging | renew
propriet | eigendom, eigenaar | ownership, title
risque | risico | risk
delivrance, livraison | levering | delivery
inexecution, manquement | niet-nakoming, wanprestatie, tekortkoming | breach, non-performance
execution en nature, execution forcee | uitvoering in natura, gedwongen uitvoering | specific performance
remplacement | vervanging | replacement, step-in
dommage, prejudice | schade | damage, loss
previsible | voorzienba | foreseeab
clause penale, clause indemnitaire, penalite | schadebeding, strafbeding, boete | penalty, penalties, liquidated damages
exonerat, limitation de responsabilite, limitative de responsabilite | bevrijdingsbeding, exoneratie, aansprakelijkheidsbeperking | exclusion clause, exemption clause, limitation of liability, liability cap
responsab | aansprakelijk | liab
faute lourde | zware fout | gross negligence
intentionnel | opzet | intentional, wilful, deliberate
resolution, resoudre | ontbind, ontbonden | termination for breach, terminate for, rescind, rescission, anticipatory breach
clause resolutoire, pacte commissoire | ontbindend beding | termination clause, express termination
notification | kennisgeving | notif, notice
reduction du prix, reduction de prix | prijsvermindering | price reduction
exception d'inexecution, suspend | exceptie van niet-uitvoering, opschort, op te schorten, enac | suspend, withhold performance
force majeure, cas fortuit | overmacht | force majeure, act of god
impossib | onmogelijk | impossib, frustrat
temporaire | tijdelijk | temporar
tiers | derde | third part, third-part
ayant cause, ayants cause, heritier | rechtverkrijgende, erfgena | successor, heir
porte-fort | sterkmak | procure that
stipulation pour autrui | derdenbeding | third-party beneficiary
action directe | rechtstreekse vordering | direct action, direct claim
tierce complicite | derde-medeplichtig | tortious interference, inducing breach
postcontractuel | postcontractuel | post-contractual, survival
restitu, rembours | restitu, terugbetal, teruggave | restitution, refund
gestion d'affaire | zaakwaarnem | negotiorum gestio
indu , indument | onverschuldigd | undue payment, overpa
enrichissement | verrijking | enrichment
condition suspensive | opschortende voorwaarde | condition precedent
condition resolutoire | ontbindende voorwaarde | condition subsequent
exigib, echeance | opeisba, vervallen, tijdsbepaling | due date, fall due, accelerat
faillite, insolvab | failli, insolv, onvermogen | bankrupt, insolven
solidair, solidarit | hoofdelijk | joint and several, jointly and severally
codebiteur | medeschuldena | co-debtor
indivisib | ondeelba | indivisib
cession de creance, ceder | overdracht van schuldvordering, cessie, ceder | assign, receivable
cession de dette, reprise de dette | overdracht van schuld , schuldovername | transfer of debt, assumption of debt
cession de contrat | overdracht van contract, contractsoverdracht, contractuele positie | transfer of contract, assign the contract
creance | vordering | claim
paiement | betaling | payment
delai de grace, termes et delais | respijt, uitstel van betaling | grace period
interet | interest, intrest, rente | interest
moratoire, interets de retard, retard de paiement | moratoir, verwijl, nalatigheids, betalingsachterstand | late payment, default interest, late interest
anatocisme, capitalis | anatocisme, kapitalis | compound interest, capitalis
nominalisme, inflation | nominalisme, inflatie | nominalism, inflation
imputation | toerekening | allocation of payment, appropriation
subrog | subrog, indeplaatsstelling | subrog
auxiliaire, sous-trait, prepose | hulppers, onderaannem, aangestelde | auxiliar, subcontract
mise en demeure, sommation | ingebrekestelling, aanmaning | notice of default, default notice, formal notice
limiter le dommage, limiter son dommage | schadebeperking | mitigat
action oblique | zijdelingse vordering | oblique action
paulienne | pauliaans | actio pauliana, fraudulent conveyance, fraudulent transfer
novation | schuldvernieuwing, novatie | novation
remise de dette | kwijtscheld | release of debt, debt forgiveness
renonc | afstand | waive
caution | borg | guarantor, surety
compensation | schuldvergelijking, compensatie, verreken, netting | set-off, set off, netting
confusion | schuldvermenging | merger of debts
caducite | verval van | lapse
prix | prijs | price
facture | factu | invoice
dette | schuld , schulden , geldschuld | debt , debts
futur | toekomstig | future
juge, tribunal | rechter, rechtbank | court, judge
frais, cout | kosten | cost, expense
retard | vertraging, te laat | delay, late
delai | termijn | time limit, deadline
defect, vice | gebrek, defect | defect
accord, autorisation | instemming, akkoord | approval
garanti | vrijwar, waarborg, instaan | warrant, guarantee
saisie | beslag | seizure, attachment
deces, defunt | overlij, overleden | death, deceased
preuve, prouver | bewijs, bewijzen | proof, evidence
vente, vendeur, vendu | verkoop, verkoper, verkocht | sale, seller, sell, sold, vendor
achat, acheteur | koper, aankoop | buyer, purchas
redui, reduction | matig, verminder, herleid | reduc
a tort, injustifi | ten onrechte, onregelmatig | wrongful
extracontractuel, extra-contractuel | buitencontractue | tort, extra-contractual
secret d'affaires, secrets d'affaires | bedrijfsgeheim | trade secret
confidential | vertrouwelijk, geheimhoud | confidential
non-concurrence | concurrentiebeding | non-compet
droit d'auteur | auteursrecht | copyright
loi applicable, droit applicable | toepasselijk recht, toepasselijke recht, rechtskeuze | governing law, applicable law, choice of law
licenci, conge | ontslag | dismiss
motif grave | dringende reden | serious cause, gross misconduct
incapacite de travail, maladie | arbeidsongeschikt, ziekte | sick, incapacity for work
certificat medical | geneeskundig getuigschrift, ziektebriefje, medisch attest | medical certificate, sick note
remuneration, salaire | loon | wage, salary, remuneration
reglement de travail | arbeidsreglement | work regulations
duree du travail | arbeidsduur | working time, working hours
teletravail | telewerk | telework, remote work
deconnexion | deconnectie | disconnect
ecolage | scholingsbeding | training clause
sous-traitant | verwerker | processor
responsable du traitement | verwerkingsverantwoordelijke | controller
personne concernee | betrokkene | data subject
violation de donnees, fuite de donnees | inbreuk in verband met persoonsgegevens, datalek | data breach
effacement, droit a l'oubli | wissing, vergetelheid | erasure, forgotten
analyse d'impact | effectbeoordeling | impact assessment, dpia
delegue a la protection | functionaris voor gegevensbescherming | data protection officer, dpo
pays tiers | derde land | third countr
`;

export const LEGAL_TERMS: Record<Language, string[]>[] = TERMS.trim()
  .split('\n')
  .map((row) => {
    const [fr = [], nl = [], en = []] = row.split(' | ').map((cell) => cell.split(', '));
    return { fr, nl, en };
  });
