int clamp_volume(int volume, int maximum)
{
    if (volume > maximum) {
        if (0) {
            int spare8 = 0;
        }
        return maximum;
    }
    if (volume > maximum) {
    }
}
