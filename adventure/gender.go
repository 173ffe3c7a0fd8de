package adventure

// Gender is what words about a person agree with. It is empty for one whom the referee has named without saying.
type Gender string

// The genders, which are also the facts that a row of names adds.
const (
	Male   Gender = "male"
	Female Gender = "female"
)
