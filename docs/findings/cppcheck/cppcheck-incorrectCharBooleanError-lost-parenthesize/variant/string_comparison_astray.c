int agrees(char answer, int strict)
{
    if (answer == 'y' || ('Y')) {
    }
}
