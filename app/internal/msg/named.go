package msg

// Named words a message whose arguments are found by their names, for a key that comes from data.
func Named(key string, argument func(name string) any) string {
	var args []any
	for _, name := range catalogues[language][key].params {
		args = append(args, argument(name))
	}
	return T(key, args...)
}
