# How each item is found among a filing's XBRL facts, under US GAAP or IFRS. For each period, the first way that the
# filing allows is taken.
#
# A way is a sum of concepts, or of items above it. A term that ends in `?` counts as zero where it is absent.
# `unless`: the way is barred when the filing uses one of these at all, since it would then give a part or too much.
# `needs`: it holds only beside this concept, for the same period.

revenue:
  - RevenuesNetOfInterestExpense
  - Revenues
  - InterestIncomeExpenseNet + NoninterestIncome
  - RegulatedAndUnregulatedOperatingRevenue
  # Of a bank or an insurer, revenue from contracts is only the fees.
  - {sum: RevenueFromContractWithCustomerExcludingAssessedTax, unless: &financial [NoninterestIncome, PremiumsEarnedNet]}
  - {sum: RevenueFromContractWithCustomerIncludingAssessedTax, unless: *financial}
  - SalesRevenueNet
  - {sum: SalesRevenueGoodsNet + SalesRevenueServicesNet?, unless: [Revenues, SalesRevenueNet]}
  - {sum: SalesRevenueServicesNet, unless: [Revenues, SalesRevenueNet, SalesRevenueGoodsNet]}
  - Revenue
  - {sum: RevenueFromContractsWithCustomers, unless: [Revenue, FeeAndCommissionIncome, InsuranceRevenue]}
gross_profit:
  - GrossProfit
  # CostOfGoodsAndServicesSold is often one of several costs, so it gives no gross profit.
  - {sum: revenue - CostOfRevenue, unless: *financial}
  - revenue - CostOfSales
operating_income:
  - OperatingIncomeLoss
  - ProfitLossFromOperatingActivities
cost_of_revenue:
  - {sum: CostOfRevenue, unless: *financial}
  - CostOfSales
  - revenue - GrossProfit
operating_expenses:
  # Where no gross profit is stated, OperatingExpenses often includes the cost of revenue.
  - {sum: OperatingExpenses, needs: GrossProfit}
  - OperatingExpenseExcludingCostOfSales
  - gross_profit - OperatingIncomeLoss
  - NoninterestExpense
selling_and_admin:
  - SellingGeneralAndAdministrativeExpense
  - SellingAndMarketingExpense + GeneralAndAdministrativeExpense
  - SalesAndMarketingExpense + GeneralAndAdministrativeExpense
interest_expense:
  - InterestExpense
  - {sum: InterestExpenseNonoperating, unless: [InterestExpenseOperating]}
  - {sum: InterestExpenseOperating, unless: [InterestExpenseNonoperating]}
  - FinanceCosts
pretax_income:
  - IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest
  - IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments
  - ProfitLossBeforeTax
income_tax:
  - IncomeTaxExpenseBenefit
  - IncomeTaxExpenseContinuingOperations
total_net_income:
  - ProfitLoss
  - NetIncomeLoss + NetIncomeLossAttributableToNoncontrollingInterest
  - sum: NetIncomeLoss
    unless: [ProfitLoss, NetIncomeLossAttributableToNoncontrollingInterest, MinorityInterest,
             RedeemableNoncontrollingInterestEquityCarryingAmount]
net_income:
  - NetIncomeLoss
  - ProfitLossAttributableToOwnersOfParent
  - ProfitLoss - NetIncomeLossAttributableToNoncontrollingInterest
  - ProfitLoss - ProfitLossAttributableToNoncontrollingInterests
  - sum: ProfitLoss
    unless: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent, NetIncomeLossAttributableToNoncontrollingInterest,
             ProfitLossAttributableToNoncontrollingInterests, MinorityInterest, NoncontrollingInterests]
  - sum: NetIncomeLossAvailableToCommonStockholdersBasic
    unless: [NetIncomeLoss, PreferredStockDividendsIncomeStatementImpact, DividendsPreferredStock]
eps:
  - EarningsPerShareDiluted
  - EarningsPerShareBasicAndDiluted
  - DilutedEarningsLossPerShare
  - BasicAndDilutedEarningsLossPerShare
basic_eps:
  - EarningsPerShareBasic
  - EarningsPerShareBasicAndDiluted
  - BasicEarningsLossPerShare
  - BasicAndDilutedEarningsLossPerShare
diluted_shares:
  - WeightedAverageNumberOfDilutedSharesOutstanding
  - WeightedAverageNumberOfShareOutstandingBasicAndDiluted
  - AdjustedWeightedAverageShares
declared_per_share:
  - CommonStockDividendsPerShareDeclared
depreciation:
  # Some filers give DepreciationDepletionAndAmortization, or DepreciationAndAmortization, for their property alone.
  - DepreciationAmortizationAndAccretionNet
  - AdjustmentsForDepreciationAndAmortisationExpense
  - DepreciationAndAmortisationExpense
  - DepreciationExpense + AmortisationExpense
share_compensation:
  - ShareBasedCompensation
  - AdjustmentsForSharebasedPayments
investing_cash_flow:
  - NetCashProvidedByUsedInInvestingActivities
  - NetCashProvidedByUsedInInvestingActivitiesContinuingOperations
    + CashProvidedByUsedInInvestingActivitiesDiscontinuedOperations?
  - CashFlowsFromUsedInInvestingActivities
financing_cash_flow:
  - NetCashProvidedByUsedInFinancingActivities
  - NetCashProvidedByUsedInFinancingActivitiesContinuingOperations
    + CashProvidedByUsedInFinancingActivitiesDiscontinuedOperations?
  - CashFlowsFromUsedInFinancingActivities
operating_cash_flow:
  - NetCashProvidedByUsedInOperatingActivities
  - NetCashProvidedByUsedInOperatingActivitiesContinuingOperations
    + CashProvidedByUsedInOperatingActivitiesDiscontinuedOperations?
  - CashFlowsFromUsedInOperatingActivities
capex:
  - PaymentsToAcquirePropertyPlantAndEquipment
  - PaymentsToAcquireProductiveAssets
  - PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities
  - PurchaseOfPropertyPlantAndEquipmentIntangibleAssetsOtherThanGoodwillInvestmentPropertyAndOtherNoncurrentAssets
research:
  - ResearchAndDevelopmentExpense
  - ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost
buybacks:
  - PaymentsForRepurchaseOfCommonStock
  - PaymentsToAcquireOrRedeemEntitysShares
dividends_paid:
  - PaymentsOfDividendsCommonStock
  - PaymentsOfDividends
  - PaymentsOfOrdinaryDividends
  - DividendsPaidToEquityHoldersOfParentClassifiedAsFinancingActivities
  - DividendsPaidClassifiedAsFinancingActivities

assets:
  - Assets
liabilities:
  - Liabilities
  - sum: LiabilitiesAndStockholdersEquity - StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest
    unless: [TemporaryEquityCarryingAmountAttributableToParent, RedeemableNoncontrollingInterestEquityCarryingAmount,
             TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests]
  - sum: LiabilitiesAndStockholdersEquity - StockholdersEquity
    unless: [TemporaryEquityCarryingAmountAttributableToParent, RedeemableNoncontrollingInterestEquityCarryingAmount,
             TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests, MinorityInterest,
             StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest]
  - EquityAndLiabilities - Equity
equity:
  - StockholdersEquity
  - StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest - MinorityInterest
  - sum: StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest
    unless: [StockholdersEquity, MinorityInterest]
  - EquityAttributableToOwnersOfParent
  - Equity - NoncontrollingInterests
  - {sum: Equity, unless: [EquityAttributableToOwnersOfParent, NoncontrollingInterests]}
cash:
  - CashAndCashEquivalentsAtCarryingValue
  - CashAndCashEquivalents
  - CashAndDueFromBanks + InterestBearingDepositsInBanks
  - sum: CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents
    unless: [CashAndCashEquivalentsAtCarryingValue, CashAndDueFromBanks, RestrictedCash, RestrictedCashCurrent,
             RestrictedCashNoncurrent, RestrictedCashAndCashEquivalents, RestrictedCashAndCashEquivalentsAtCarryingValue]
debt:
  # Nothing tells whether such a kind of debt is inside the long-term debt or beside it.
  - sum: LongTermDebtNoncurrent + DebtCurrent
    unless: &other_debt [ConvertibleDebtNoncurrent, ConvertibleLongTermNotesPayable, LongTermLineOfCredit,
                         LongTermNotesPayable, SecuredLongTermDebt]
  - {sum: LongTermDebtNoncurrent + LongTermDebtCurrent + ShortTermBorrowings, unless: *other_debt}
  - {sum: LongTermDebtNoncurrent + LongTermDebtCurrent + CommercialPaper? + OtherShortTermBorrowings?, unless: *other_debt}
  # Alone, LongTermDebt is the whole for some companies and the part that is due after a year for others.
  - {sum: LongTermDebt + ShortTermBorrowings, needs: LongTermDebtNoncurrent, unless: *other_debt}
  - {sum: LongTermDebt + CommercialPaper? + OtherShortTermBorrowings?, needs: LongTermDebtNoncurrent, unless: *other_debt}
  - DebtLongtermAndShorttermCombinedAmount
  # Some count their bonds among borrowings and some do not.
  - sum: Borrowings
    unless: &bonds [BondsIssued, NoncurrentPortionOfNoncurrentBondsIssued, DebtSecurities, NotesAndDebenturesIssued]
  - {sum: LongtermBorrowings + CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings, unless: *bonds}
long_term_debt:
  # IFRS's LongtermBorrowings has the bonds for some companies and not for others.
  - {sum: LongTermDebtNoncurrent, unless: *other_debt}
  - {sum: LongtermBorrowings, unless: *bonds}
receivables:
  - AccountsReceivableNetCurrent
  - CurrentTradeReceivables
inventory:
  - InventoryNet
  - Inventories
current_assets:
  - AssetsCurrent
  - CurrentAssets
current_liabilities:
  - LiabilitiesCurrent
  - CurrentLiabilities

# The number of shares is chosen among these three.
cover_shares:
  - EntityCommonStockSharesOutstanding
balance_shares:
  - CommonStockSharesOutstanding
  - CommonStockSharesIssued - TreasuryStockCommonShares
  - CommonStockSharesIssued - TreasuryStockShares
  - NumberOfSharesOutstanding
average_shares:
  - WeightedAverageNumberOfSharesOutstandingBasic
  - WeightedAverageNumberOfShareOutstandingBasicAndDiluted
  - WeightedAverageShares
