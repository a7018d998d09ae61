int clamp_volume(int volume, int maximum)
{
    if (volume > maximum) {
        return maximum;
    }
    if (volume > maximum) {
    }
}
