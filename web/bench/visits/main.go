// Command visits measures bin/loshu under simultaneous first visits on loopback.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/loshu-lab/loshu/web/internal/visit"
)

const pupils, rounds = 300, 10

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	server := exec.Command("bin/loshu", "-addr", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	if err := errors.Join(err, server.Start()); err != nil {
		return err
	}
	defer func() { _ = server.Process.Kill() }()
	greeting, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return err
	}
	c := class{address: strings.TrimSpace(greeting[strings.Index(greeting, "http"):]), site: os.DirFS("web/site")}
	if c.files, err = visit.Files(c.site); err != nil {
		return err
	}
	fmt.Printf("\n%d simultaneous first visits of %d files each. The idle server holds %s.\n\n", pupils, len(c.files), memory(server.Process))
	fmt.Println("| round | failed | seconds | server's memory, all connected |\n|--:|--:|--:|--:|")
	for round := 1; round <= rounds; round++ {
		start, held := time.Now(), ""
		failures := c.arrive(func() { held = memory(server.Process) })
		fmt.Printf("| %d | %d | %.2f | %s |\n", round, len(failures), time.Since(start).Seconds(), held)
		if len(failures) > 0 {
			return failures[0]
		}
	}
	return nil
}

// memory returns the resident size of a process.
func memory(p *os.Process) string {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(p.Pid)).Output()
	kilobytes, _ := strconv.Atoi(strings.TrimSpace(string(out)))
	if err != nil {
		return "unknown"
	}
	return fmt.Sprintf("%d MB", kilobytes/1024)
}

type class struct {
	address string
	site    fs.FS
	files   []string
}

// arrive makes all the visits. It calls connected when every one has begun to get
// the wasm and none has read it, so that they really overlap.
func (c class) arrive(connected func()) (failures []error) {
	var waiting sync.WaitGroup
	waiting.Add(pupils)
	read, results := make(chan struct{}), make(chan error, pupils)
	for range pupils {
		go func() {
			ready := sync.OnceFunc(waiting.Done)
			defer ready()
			results <- c.visit(func() {
				ready()
				<-read
			})
		}()
	}
	waiting.Wait()
	connected()
	close(read)
	for range pupils {
		if err := <-results; err != nil {
			failures = append(failures, err)
		}
	}
	return failures
}

func (c class) visit(atWasm func()) error {
	client := http.Client{Transport: &http.Transport{}, Timeout: 2 * time.Minute}
	defer client.CloseIdleConnections()
	for _, name := range c.files {
		request, err := http.NewRequest(http.MethodGet, c.address+strings.TrimSuffix(name, "index.html"), nil)
		if err != nil {
			return err
		}
		request.Header.Set("Accept-Encoding", "gzip") // as over plain HTTP
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		if strings.HasSuffix(name, ".wasm") {
			atWasm()
		}
		got, errRead := io.Copy(io.Discard, response.Body)
		want, errSize := visit.Size(c.site, ".gz", name)
		if err := errors.Join(errRead, errSize, response.Body.Close()); err != nil {
			return err
		}
		if response.StatusCode != http.StatusOK || got != want {
			return fmt.Errorf("%s: %s, with %d of %d bytes", name, response.Status, got, want)
		}
	}
	return nil
}
