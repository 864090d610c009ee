# Debts that are paid out of wallets.

settle.in_full:
  tokens: [shares, total, hand]
  lines:
    - "You pay {shares}, and are square. {hand} gold on hand."
    - "You pay {shares}, and are square. {hand} gold on hand, all of it yours."
    - "You pay {shares}, and are square. {hand} gold on hand, and a clean conscience."
settle.in_part:
  tokens: [shares, total, hand]
  lines: ["You pay {shares}. The rest stays in the book. {hand} gold on hand."]
settle.share:
  tokens: [player, amount]
  lines: ["{amount} to {player}"]
settle.news:
  tokens: [player, shares, total]
  lines: ["💰 {player} settles up: {shares}."]
settle.nothing:
  lines:
    - "You owe nothing."
    - "You owe nothing. Enjoy it while it lasts."
    - "You owe nothing. That can be arranged."
settle.only_linked:
  lines: ["Nothing to settle from this wallet. Each linked identity pays its own debts, and none pays another."]
settle.collected:
  tokens: [shares]
  lines: ["💰 Paid from the wallet: {shares}."]
settle.whole_share:
  tokens: [player, amount, owed]
  lines: ["{player} {amount}"]
settle.part_share:
  tokens: [player, amount, owed]
  lines: ["{player} {amount} of {owed}"]
settle.netted_share:
  tokens: [player, amount, owed]
  lines: ["{player} {amount} of {owed} (the rest cancels a debt the other way)"]
settle.netted_part_share:
  tokens: [player, amount, owed, due]
  lines: ["{player} {amount} of the {due} left after netting"]
settle.refunded:
  tokens: [amount]
  lines: ["I have returned {amount} gold to the wallets that paid it."]

wallet.owing:
  tokens: [amount]
  lines: ["You owe {amount} gold, which `{prefix}settle` pays from your hand."]
wallet.owed:
  tokens: [amount]
  lines: ["You are owed {amount} gold."]

help.settle:
  lines: ["Pays your debts from your gold on hand, the oldest first, as far as it reaches."]
