FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir "/source[cluster]"

FROM python:3.11-slim
RUN useradd --uid 10001 parlour && install -d -o parlour -g parlour -m 700 /data
COPY --from=build /opt/parlour /opt/parlour
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATABASE=sqlite:////data/parlour.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/healthz')"]
ENTRYPOINT ["parlour"]
CMD ["serve"]
