export function hasOverdue(bills) {
  return(bills.filter((bill) => bill.overdue)).length > 0;
}
