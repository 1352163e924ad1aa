# Worked examples that a small model reads before each question.
# The bars in src/workflows/steps/odds.ts hold for these examples, in this order.

- excerpts:
    - The Lessee shall keep the premises in good repair.
    - The Lessee shall not alter the premises without consent.
  statement: Tenant shall not sublet the premises.
  answer: 'Unknown'
- excerpts:
    - The Vendor shall not subcontract the work, except to its affiliates.
    - The Vendor answers for its staff.
  statement: Supplier may subcontract some of the work.
  answer: 'True'
- excerpts:
    - The warranty covers all defects, whether in hardware, software or documentation.
  statement: The warranty covers only hardware.
  answer: 'False'
- excerpts:
    - The Client shall pay each invoice within 30 days.
    - The Client bears all taxes.
  statement: Customer may withhold a disputed amount.
  answer: 'Unknown'
- excerpts:
    - "Les restrictions de l'article 4 ne s'appliquent pas : (b) aux ventes en ligne."
  statement: Distributor may sell online.
  answer: 'True'
- excerpts:
    - De Koper mag de bestelling in geen geval annuleren.
  statement: Buyer may cancel an order in some circumstances.
  answer: 'False'
- excerpts:
    - The Carrier shall deliver the goods on time and undamaged.
  statement: Carrier shall insure the goods.
  answer: 'Unknown'
