int agrees(char answer, int strict)
{
    if (strict && "no") {
    }
}
